import type { Meta, StoryObj } from '@storybook/react-vite';
import { openAttemptOf } from '../../stories/home';
import { ContinueCards } from './continue-cards';

const meta = {
  title: 'Home/ContinueCards',
  component: ContinueCards,
  args: { attempts: [20, null, -1].map(openAttemptOf), now: Date.now() },
} satisfies Meta<typeof ContinueCards>;
export default meta;

export const TimedUntimedAndOver: StoryObj<typeof meta> = {};
