import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { byStatus } from '../../stories/study-plans';
import { StatusPicker } from './status-picker';

const meta = {
  title: 'Study/StatusPicker',
  component: StatusPicker,
  args: { only: ['wrong'], counts: byStatus, onChange: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof StatusPicker>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
