import type { Meta, StoryObj } from '@storybook/react-vite';
import { courseTone } from '../../domain/course-tone';
import { myCourses, sampleAgenda } from '../../stories/home';
import { CourseTiles } from './course-tiles';

const meta = {
  title: 'Home/CourseTiles',
  component: CourseTiles,
  args: { courses: myCourses, deadlines: sampleAgenda() },
  parameters: { isWide: true },
} satisfies Meta<typeof CourseTiles>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Mine: Story = {};

export const EveryColour: Story = {
  args: {
    courses: ['0', '1', '2', '3', '4', '5', '6'].map((_id) => ({
      _id,
      name: courseTone(_id),
      progress: 0.4,
      isPast: false,
    })),
  },
};
