import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { SessionCard } from './session-card';

const meta = {
  title: 'Study/SessionCard',
  component: SessionCard,
  args: {
    courses: ['Anatomy', 'Physiology'],
    position: 6,
    total: 20,
    to: '/study/practice',
    onDiscard: fn(),
  },
} satisfies Meta<typeof SessionCard>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
