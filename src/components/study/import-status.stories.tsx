import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ImportStatus } from './import-status';

const meta = {
  title: 'Study/ImportStatus',
  component: ImportStatus,
  args: { busy: false, progress: null, onCheck: fn() },
} satisfies Meta<typeof ImportStatus>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UpToDate: Story = {};

export const Starting: Story = { args: { busy: true } };

export const Importing: Story = {
  args: { busy: true, progress: { total: 40, waiting: 28, failed: 0 } },
};

export const SomeUnread: Story = { args: { progress: { total: 40, waiting: 0, failed: 2 } } };

export const Stopped: Story = { args: { failure: 'Moodle could not be reached.' } };
