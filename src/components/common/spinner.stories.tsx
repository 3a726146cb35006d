import type { Meta, StoryObj } from '@storybook/react-vite';
import { Spinner } from './spinner';

const meta = {
  title: 'Common/Spinner',
  component: Spinner,
  args: { type: 'ripple', size: '3.5rem' },
  argTypes: { type: { control: 'inline-radio', options: ['ripple', 'bars', 'dots'] } },
} satisfies Meta<typeof Spinner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ripple: Story = {};

export const Bars: Story = { args: { type: 'bars' } };

export const Dots: Story = { args: { type: 'dots' } };
