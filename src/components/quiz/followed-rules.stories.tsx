import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { FollowedRules } from './followed-rules';

const meta = {
  title: 'Quiz/FollowedRules',
  component: FollowedRules,
  args: { rules: ['sequential', 'immediateFeedback', 'certainty'] },
  decorators: [inColumn('40rem')],
} satisfies Meta<typeof FollowedRules>;
export default meta;

type Story = StoryObj<typeof meta>;

export const All: Story = {};
