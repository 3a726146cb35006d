import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { essay } from '../../../stories/grading';
import { EssayCard } from './essay-card';

const meta = {
  title: 'Administration/Grading/EssayCard',
  component: EssayCard,
  args: { essay, draft: { mark: '', comment: '' }, onChange: fn(), onSave: fn() },
} satisfies Meta<typeof EssayCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const MarkTooHigh: Story = {
  args: { draft: { mark: '6', comment: '' }, error: 'Give a number from 0 to 5.' },
};
