import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { practiceHistory } from '../../stories/mocks';
import { PracticeChart } from './practice-chart';

const meta = {
  title: 'Study/PracticeChart',
  component: PracticeChart,
  args: { history: practiceHistory },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof PracticeChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
