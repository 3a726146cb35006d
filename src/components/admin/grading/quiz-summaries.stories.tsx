import type { Meta, StoryObj } from '@storybook/react-vite';
import { summaries } from '../../../stories/grading';
import { QuizSummaries } from './quiz-summaries';

const meta = {
  title: 'Administration/Grading/QuizSummaries',
  component: QuizSummaries,
  args: { quizzes: summaries, linkTo: (id) => `/admin/results/${id}` },
} satisfies Meta<typeof QuizSummaries>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
