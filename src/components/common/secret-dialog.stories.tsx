import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import en from '#messages/en/index';
import { DialogOpener } from '../../stories/dialog-opener';
import { framed } from '../../stories/frames';
import { SecretDialog } from './secret-dialog';

const meta = {
  title: 'Common/SecretDialog',
  component: SecretDialog,
  args: {
    open: true,
    title: en.enrol.title,
    text: en.enrol.text,
    confirmLabel: en.enrol.confirm,
    onConfirm: fn(),
    onCancel: fn(),
  },
  parameters: framed(440),
  render: (args) => (
    <DialogOpener {...args}>{(dialog) => <SecretDialog {...args} {...dialog} />}</DialogOpener>
  ),
} satisfies Meta<typeof SecretDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NothingToAsk: Story = {};

export const AskingForAKey: Story = {
  args: { field: { label: 'Enrolment key', hint: 'Your teacher hands this out.' } },
  play: async ({ args, userEvent }) => {
    const field = await screen.findByRole('textbox', { name: /Enrolment key/ });
    await waitFor(() => expect(field).toHaveFocus());
    await userEvent.keyboard('systole');
    await userEvent.click(screen.getByRole('button', { name: 'Enrol me' }));
    await expect(args.onConfirm).toHaveBeenCalledWith('systole');
  },
};

export const WrongKey: Story = {
  args: { field: { label: 'Enrolment key', error: 'That key is not right.' } },
};
