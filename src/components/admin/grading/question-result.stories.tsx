import type { Meta, StoryObj } from '@storybook/react-vite';
import { miskeyed } from '../../../stories/grading';
import { QuestionResultCard } from './question-result';

const meta = {
  title: 'Administration/Grading/QuestionResultCard',
  component: QuestionResultCard,
  args: { quiz: 'limb', result: miskeyed },
} satisfies Meta<typeof QuestionResultCard>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
