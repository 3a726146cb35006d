import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { courseContent, outline } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { CourseForm } from './course-form';

const meta = {
  title: 'Administration/Content/CourseForm',
  component: CourseForm,
  args: {
    first: courseContent.settings,
    categories: outline.categories,
    busy: false,
    onSubmit: fn(),
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof CourseForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
