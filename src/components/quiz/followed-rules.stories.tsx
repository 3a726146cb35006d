import type { Meta, StoryObj } from '@storybook/react-vite';
import { FollowedRules } from './followed-rules';

const meta = {
  title: 'Quiz/FollowedRules',
  component: FollowedRules,
  args: { rules: ['sequential', 'immediateFeedback', 'certainty'] },
} satisfies Meta<typeof FollowedRules>;
export default meta;

export const All: StoryObj<typeof meta> = {};
