import type { Meta, StoryObj } from '@storybook/react-vite';

import { Shortcuts } from './shortcuts';

const meta = {
  title: 'Home/Shortcuts',
  component: Shortcuts,
  args: { due: 12 },
} satisfies Meta<typeof Shortcuts>;
export default meta;

type Story = StoryObj<typeof meta>;

export const QuestionsDue: Story = {};

export const NothingDue: Story = { args: { due: 0 } };
