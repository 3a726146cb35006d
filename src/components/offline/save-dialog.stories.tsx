import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { inArabic } from '../../stories/frames';
import { offlineItems } from '../../stories/offline';
import { SaveDialog } from './save-dialog';

const meta = {
  title: 'Lectures/SaveDialog',
  component: SaveDialog,
  tags: ['!autodocs'],
  args: { open: true, items: offlineItems, onConfirm: fn(), onCancel: fn() },
} satisfies Meta<typeof SaveDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithAnUnknownSize: Story = {
  args: {
    items: [...offlineItems, { type: 'book', _id: 'b', name: 'Manual', size: null, version: '1' }],
  },
  play: async () => expect(await screen.findByText('At least 10.7 MB')).toBeInTheDocument(),
};

export const Arabic: Story = inArabic;

export const NothingToSave: Story = { args: { items: [] } };
