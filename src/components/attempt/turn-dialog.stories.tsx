import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { DialogOpener } from '../../stories/dialog-opener';
import { framed } from '../../stories/frames';
import { TurnDialog } from './turn-dialog';

const meta = {
  title: 'Attempt/TurnDialog',
  component: TurnDialog,
  args: { open: true, unanswered: 0, onConfirm: fn(), onCancel: fn() },
  parameters: framed(400),
  render: (args) => (
    <DialogOpener {...args}>{(dialog) => <TurnDialog {...args} {...dialog} />}</DialogOpener>
  ),
} satisfies Meta<typeof TurnDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const SomeUnanswered: Story = { args: { unanswered: 2 } };

export const Retrying: Story = {
  args: { busy: true, failure: 'Could not reach the server, check your internet connection.' },
};
