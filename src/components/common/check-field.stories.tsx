import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { CheckField } from './check-field';

const meta = {
  title: 'Controls/Checkbox',
  component: CheckField,
  args: { label: 'Remember me', checked: false, onChange: fn() },
} satisfies Meta<typeof CheckField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unchecked: Story = {};
export const Checked: Story = { args: { checked: true } };
