import type { Meta, StoryObj } from '@storybook/react-vite';
import { courseContent } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { CourseAccess } from './course-access';

const meta = {
  title: 'Administration/Content/CourseAccess',
  component: CourseAccess,
  args: {
    settings: courseContent.settings,
    origin: 'https://rounds.example',
    path: '/courses/anatomy',
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof CourseAccess>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
