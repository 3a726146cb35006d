import type { Meta, StoryObj } from '@storybook/react-vite';
import { Logo } from './logo';

const meta = {
  title: 'Common/Logo',
  component: Logo,
  args: { size: '2.5rem' },
  argTypes: { size: { control: 'inline-radio', options: ['6', '10', '14', '24'] } },
} satisfies Meta<typeof Logo>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InTheBar: Story = {};

export const Large: Story = { args: { size: '6rem' } };
