import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { TimeUpAlert } from './time-up-alert';

const meta = {
  title: 'Attempt/TimeUpAlert',
  component: TimeUpAlert,
  decorators: [inColumn('22rem')],
} satisfies Meta<typeof TimeUpAlert>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Submitting: Story = {};

export const Failing: Story = {
  args: { failure: 'Could not reach the server, check your internet connection.' },
};
