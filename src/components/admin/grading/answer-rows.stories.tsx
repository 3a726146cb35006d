import type { Meta, StoryObj } from '@storybook/react-vite';
import { miskeyed } from '../../../stories/grading';
import { AnswerRows } from './answer-rows';

const meta = {
  title: 'Administration/Grading/AnswerRows',
  component: AnswerRows,
  args: { answers: miskeyed.answers },
} satisfies Meta<typeof AnswerRows>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
