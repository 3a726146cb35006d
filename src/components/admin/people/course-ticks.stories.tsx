import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadPeopleWords } from '../../../messages/admin/people';
import { courses } from '../../../stories/administration';
import { inColumn } from '../../../stories/frames';
import { CourseTicks } from './course-ticks';

const meta = {
  title: 'Administration/People/CourseTicks',
  component: CourseTicks,
  args: { courses, ticked: ['anatomy'], onChange: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadPeopleWords],
} satisfies Meta<typeof CourseTicks>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
