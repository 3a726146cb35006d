import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { MINUTE } from '../../stories/attempts';
import { Countdown } from './countdown';

const meta = {
  title: 'Attempt/Countdown',
  component: Countdown,
  args: { endsAt: Date.now() + 45 * MINUTE },
  argTypes: { endsAt: { control: 'date' } },
} satisfies Meta<typeof Countdown>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Running: Story = {};

export const OverAnHour: Story = { args: { endsAt: Date.now() + 120 * MINUTE } };

export const LastMinutes: Story = { args: { endsAt: Date.now() + 5 * MINUTE } };

export const TimeUp: Story = {
  args: { endsAt: Date.now() },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('timer')).toHaveTextContent(/^0:00$/);
  },
};
