import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Segmented } from './segmented';

const meta = {
  title: 'Controls/Segmented',
  component: Segmented,
  args: {
    label: 'Show',
    options: { all: 'All', unanswered: 'Unanswered', flagged: 'Flagged' },
    value: 'all',
    onChange: fn(),
  },
} satisfies Meta<typeof Segmented>;
export default meta;
type Story = StoryObj<typeof meta>;

export const First: Story = {};
export const Last: Story = { args: { value: 'flagged' } };
