import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import en from '#messages/en/index';
import { DialogOpener } from '../../stories/dialog-opener';
import { framed, onDesktop } from '../../stories/frames';
import { arabicHtml, arabicName, longHtml, longName } from '../../stories/texts';
import { RichText } from '../rich-text/rich-text';
import { AppDialog } from './app-dialog';

const meta = {
  title: 'Common/AppDialog',
  component: AppDialog,
  args: {
    open: true,
    title: en.logOut.title,
    text: en.logOut.text,
    busy: false,
    onConfirm: fn(),
    onCancel: fn(),
  },
  parameters: framed(340),
  render: (args) => (
    <DialogOpener {...args}>{(dialog) => <AppDialog {...args} {...dialog} />}</DialogOpener>
  ),
} satisfies Meta<typeof AppDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const DefaultLabels: Story = {};

export const Busy: Story = {
  args: { confirmLabel: 'Log out', busy: true },
  play: async ({ args, userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Log out' }));
    await expect(args.onConfirm).not.toHaveBeenCalled();
  },
};

export const LongContent: Story = {
  args: {
    size: 'lg',
    title: longName,
    text: undefined,
    cancelLabel: 'Close',
    onConfirm: undefined,
    children: <RichText html={longHtml.repeat(8)} />,
  },
  parameters: framed(640),
};

export const Arabic: Story = {
  args: { title: arabicName, text: undefined, children: <RichText html={arabicHtml} /> },
};

export const Desktop: Story = onDesktop;

export const CancellingReturnsFocus: Story = {
  args: { open: false },
  play: async ({ args, canvas, userEvent }) => {
    const opener = canvas.getByRole('button');
    await userEvent.click(opener);
    const cancel = await screen.findByRole('button', { name: 'Cancel' });
    await waitFor(() => expect(cancel).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(opener).toHaveFocus());
    await expect(args.onCancel).toHaveBeenCalledOnce();
  },
};
