import type { Meta, StoryObj } from '@storybook/react-vite';
import { quizzesOf } from '../../domain/study/coverage';
import { loadStudyWords } from '../../messages/study';
import { anatomy } from '../../stories/study-plans';
import { inColumn } from '../../stories/frames';
import { QuizGaps } from './quiz-gaps';

const meta = {
  title: 'Study/QuizGaps',
  component: QuizGaps,
  args: { quizzes: quizzesOf(anatomy) },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof QuizGaps>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
