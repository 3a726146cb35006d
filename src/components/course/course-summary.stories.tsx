import type { Meta, StoryObj } from '@storybook/react-vite';
import { COURSE_TONES } from '../../domain/course-tone';
import { inColumn } from '../../stories/frames';
import { NOW, sampleStanding } from '../../stories/reading';
import { CourseSummary } from './course-summary';

const meta = {
  title: 'Course/CourseSummary',
  component: CourseSummary,
  args: { courseId: sampleStanding.course, standing: sampleStanding, now: NOW },
  decorators: [inColumn('22rem')],
} satisfies Meta<typeof CourseSummary>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InEveryColour: Story = {
  render: (args) => (
    <>
      {COURSE_TONES.map((tone, id) => (
        <CourseSummary key={tone} {...args} courseId={String(id)} />
      ))}
    </>
  ),
};

export const Guest: Story = { args: { standing: undefined, isGuest: true } };
