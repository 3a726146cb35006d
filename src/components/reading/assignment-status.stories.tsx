import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { inDays, NOW, sampleAssignment } from '../../stories/reading';
import { AssignmentStatus } from './assignment-status';

const draft = { displayText: '', attachments: [], isDraft: true, savedAt: NOW, isLate: false };

const meta = {
  title: 'Reading/AssignmentStatus',
  component: AssignmentStatus,
  args: { assignment: sampleAssignment, now: NOW },
  decorators: [inColumn('22rem')],
} satisfies Meta<typeof AssignmentStatus>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Extended: Story = {};

export const OverdueDraft: Story = {
  args: {
    assignment: { ...sampleAssignment, status: 'started', submission: draft },
    now: inDays(4),
  },
};
