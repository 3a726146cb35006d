import type { Meta, StoryObj } from '@storybook/react-vite';
import en from '#messages/en/index';
import { MINUTE } from '../../stories/attempts';
import { inColumn } from '../../stories/frames';
import { AttemptStatus } from './attempt-status';

const meta = {
  title: 'Attempt/AttemptStatus',
  component: AttemptStatus,
  args: { progress: { answered: 7, total: 20 }, saveState: 'saved' },
  argTypes: { saveState: { control: 'select', options: Object.keys(en.attempt.saveStates) } },
  decorators: [inColumn('18rem')],
} satisfies Meta<typeof AttemptStatus>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Saved: Story = {};

export const NothingAnswered: Story = { args: { progress: { answered: 0, total: 20 } } };

export const Saving: Story = { args: { saveState: 'saving' } };

export const DeviceOnly: Story = { args: { saveState: 'deviceOnly' } };

export const Conflict: Story = { args: { saveState: 'conflict' } };

export const Refused: Story = { args: { saveState: 'refused' } };

export const Timed: Story = { args: { endsAt: Date.now() + 45 * MINUTE } };

export const LongQuizOffline: Story = {
  args: {
    progress: { answered: 188, total: 200 },
    saveState: 'deviceOnly',
    endsAt: Date.now() + 120 * MINUTE,
  },
};
