import type { Meta, StoryObj } from '@storybook/react-vite';
import { pastMocks, runningMock } from '../../stories/mocks';
import { MockList, RunningMock } from './mock-list';

const meta = {
  title: 'Study/MockList',
  component: MockList,
  subcomponents: { RunningMock },
  args: { mocks: pastMocks },
} satisfies Meta<typeof MockList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const TimeIsUp: Story = {
  render: () => <RunningMock mock={{ ...runningMock, isOverdue: true }} />,
};

export const Running: Story = { render: () => <RunningMock mock={runningMock} /> };
