import type { Meta, StoryObj } from '@storybook/react-vite';
import { BlockedQuestion } from './blocked-question';

const meta = {
  title: 'Attempt/BlockedQuestion',
  component: BlockedQuestion,
  args: { question: { slot: 2, number: '2' } },
} satisfies Meta<typeof BlockedQuestion>;
export default meta;

export const Waiting: StoryObj<typeof meta> = {};
