import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { framed } from '../../stories/frames';
import { KeysSheet } from './keys-sheet';

const meta = {
  title: 'Attempt/KeysSheet',
  component: KeysSheet,
  args: { open: true, enabled: true, onEnable: fn(), onClose: fn() },
  parameters: framed(520),
} satisfies Meta<typeof KeysSheet>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Enabled: Story = {};
export const SwitchedOff: Story = { args: { enabled: false } };
