import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { SessionCard } from './session-card';

const meta = {
  title: 'Study/SessionCard',
  component: SessionCard,
  args: {
    courses: ['Anatomy', 'Physiology'],
    position: 6,
    total: 20,
    to: '/study/practice',
    onDiscard: fn(),
  },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof SessionCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
