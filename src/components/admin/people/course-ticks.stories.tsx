import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { courses } from '../../../stories/administration';
import { CourseTicks } from './course-ticks';

const meta = {
  title: 'Administration/People/CourseTicks',
  component: CourseTicks,
  args: { courses, ticked: ['anatomy'], onChange: fn() },
} satisfies Meta<typeof CourseTicks>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
