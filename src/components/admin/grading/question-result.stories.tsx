import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
import { miskeyed } from '../../../stories/grading';
import { QuestionResultCard } from './question-result';

const meta = {
  title: 'Administration/Grading/QuestionResultCard',
  component: QuestionResultCard,
  args: { quiz: 'limb', result: miskeyed },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof QuestionResultCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
