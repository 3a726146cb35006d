import type { Meta, StoryObj } from '@storybook/react-vite';
import { StateBadge } from './state-badge';

const meta = {
  title: 'Course/StateBadge',
  component: StateBadge,
  args: { status: 'overdue', isAssignment: false },
} satisfies Meta<typeof StateBadge>;
export default meta;

export const Overdue: StoryObj<typeof meta> = {};
