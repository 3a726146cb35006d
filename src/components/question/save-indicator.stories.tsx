import type { Meta, StoryObj } from '@storybook/react-vite';
import en from '#messages/en/index';
import { SaveIndicator } from './save-indicator';

const meta = {
  title: 'Question/SaveIndicator',
  component: SaveIndicator,
  args: { state: 'saved' },
  argTypes: { state: { control: 'select', options: Object.keys(en.attempt.saveStates) } },
} satisfies Meta<typeof SaveIndicator>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Saved: Story = {};

export const Saving: Story = { args: { state: 'saving' } };

export const DeviceOnly: Story = { args: { state: 'deviceOnly' } };

export const Conflict: Story = { args: { state: 'conflict' } };

export const Refused: Story = { args: { state: 'refused' } };
