import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { CountField } from './count-field';

const meta = {
  title: 'Study/CountField',
  component: CountField,
  args: { label: 'Questions', value: '20', most: 200, onChange: fn() },
} satisfies Meta<typeof CountField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OutOfBounds: Story = { args: { value: '900' } };
