import type { Meta, StoryObj } from '@storybook/react-vite';
import { CheckNotes } from './check-notes';

const meta = {
  title: 'Attempt/CheckNotes',
  component: CheckNotes,
} satisfies Meta<typeof CheckNotes>;
export default meta;

type Story = StoryObj<typeof meta>;

export const HintAndMarking: Story = {
  args: {
    displayHint: '<p>It winds round the surgical neck of the humerus.</p>',
    displayMarking: '<p>This try cost a third of the mark.</p>',
  },
};

export const Problem: Story = { args: { problem: 'Give the answer as a number.' } };
