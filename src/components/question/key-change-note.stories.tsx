import type { Meta, StoryObj } from '@storybook/react-vite';
import { KeyChangeNote } from './key-change-note';

const meta = {
  title: 'Question/KeyChangeNote',
  component: KeyChangeNote,
  args: { change: { type: 'corrected', displayCorrectAnswer: 'Axillary nerve' } },
} satisfies Meta<typeof KeyChangeNote>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InAReview: Story = {};

export const InStudy: Story = { args: { change: { type: 'applied' } } };

export const Withdrawn: Story = { args: { change: { type: 'withdrawn' } } };
