import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { openSlots } from '../../stories/attempts';
import { DialogOpener } from '../../stories/dialog-opener';
import { framed, onPhone } from '../../stories/frames';
import { SubmitDialog } from './submit-dialog';

const meta = {
  title: 'Attempt/SubmitDialog',
  component: SubmitDialog,
  args: {
    open: true,
    busy: false,
    slots: openSlots(10, 10),
    onPick: fn(),
    onSubmit: fn(),
    onCancel: fn(),
  },
  parameters: framed(480),
  render: (args) => (
    <DialogOpener {...args}>{(dialog) => <SubmitDialog {...args} {...dialog} />}</DialogOpener>
  ),
} satisfies Meta<typeof SubmitDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AllAnswered: Story = {};

export const SomeUnanswered: Story = { args: { slots: openSlots(7, 10) } };

export const PagesToCome: Story = { args: { slots: openSlots(2, 2), unseenPages: 4 } };

export const Submitting: Story = { args: { busy: true } };

export const PhoneLongQuiz: Story = { ...onPhone, args: { slots: openSlots(52, 80) } };
