import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { BlockedQuestion } from './blocked-question';

const meta = {
  title: 'Attempt/BlockedQuestion',
  component: BlockedQuestion,
  args: { question: { slot: 2, number: '2' } },
  decorators: [inColumn('40rem')],
} satisfies Meta<typeof BlockedQuestion>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};
