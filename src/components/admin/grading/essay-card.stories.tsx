import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
import { essay } from '../../../stories/grading';
import { EssayCard } from './essay-card';

const meta = {
  title: 'Administration/Grading/EssayCard',
  component: EssayCard,
  args: { essay, draft: { mark: '', comment: '' }, onChange: fn(), onSave: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof EssayCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const MarkTooHigh: Story = {
  args: { draft: { mark: '6', comment: '' }, error: 'Give a number from 0 to 5.' },
};
