import type { Meta, StoryObj } from '@storybook/react-vite';
import { quizzesOf } from '../../domain/study/coverage';
import { anatomy } from '../../stories/study-plans';
import { inColumn } from '../../stories/frames';
import { QuizGaps } from './quiz-gaps';

const meta = {
  title: 'Study/QuizGaps',
  component: QuizGaps,
  args: { quizzes: quizzesOf(anatomy) },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof QuizGaps>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
