import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
import { summaries } from '../../../stories/grading';
import { QuizSummaries } from './quiz-summaries';

const meta = {
  title: 'Administration/Grading/QuizSummaries',
  component: QuizSummaries,
  args: { quizzes: summaries, linkTo: (id) => `/admin/results/${id}` },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof QuizSummaries>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
