import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { onPhone } from '../../stories/frames';
import { arabicName, longName } from '../../stories/texts';
import { ResourceRow } from './resource-row';

const meta = {
  title: 'Catalogue/ResourceRow',
  component: ResourceRow,
  args: {
    name: 'Lecture notes',
    file: { name: 'cardiac-cycle.pdf', mimeType: 'application/pdf', size: 2_400_000 },
    onDownload: fn(),
    onCancel: fn(),
    onSend: fn(),
  },
} satisfies Meta<typeof ResourceRow>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Send Lecture notes to Telegram' }));
    await expect(args.onSend).toHaveBeenCalledOnce();
    await expect(args.onDownload).not.toHaveBeenCalled();
  },
};

export const Downloading: Story = { args: { progress: 0.6 } };

export const UnknownSize: Story = {
  args: { progress: null, file: { name: 'notes', mimeType: 'text/plain', size: null } },
};

export const Sending: Story = { args: { sending: true } };

export const WithoutTelegram: Story = { args: { onSend: undefined, viewed: true } };

export const Arabic: Story = { args: { name: arabicName } };

export const PhoneLongName: Story = {
  ...onPhone,
  args: { name: `${longName.replaceAll(' ', '_')}.pdf` },
};
