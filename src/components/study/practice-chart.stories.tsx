import type { Meta, StoryObj } from '@storybook/react-vite';
import { practiceHistory } from '../../stories/mocks';
import { PracticeChart } from './practice-chart';

const meta = {
  title: 'Study/PracticeChart',
  component: PracticeChart,
  args: { history: practiceHistory },
} satisfies Meta<typeof PracticeChart>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
