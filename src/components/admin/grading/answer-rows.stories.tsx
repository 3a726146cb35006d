import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
import { miskeyed } from '../../../stories/grading';
import { AnswerRows } from './answer-rows';

const meta = {
  title: 'Administration/Grading/AnswerRows',
  component: AnswerRows,
  args: { answers: miskeyed.answers },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof AnswerRows>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
