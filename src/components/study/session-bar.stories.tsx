import type { Meta, StoryObj } from '@storybook/react-vite';
import { SessionBar } from './session-bar';

const meta = {
  title: 'Study/SessionBar',
  component: SessionBar,
  args: { matching: 184, size: 20, mode: 'practice' },
} satisfies Meta<typeof SessionBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Practice: Story = {};

export const MockOfAll: Story = { args: { matching: 12, mode: 'mock', minutes: 18 } };

export const NoMatch: Story = { args: { matching: 0 } };
