import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { byStatus } from '../../stories/study-plans';
import { StatusPicker } from './status-picker';

const meta = {
  title: 'Study/StatusPicker',
  component: StatusPicker,
  args: { only: ['wrong'], counts: byStatus, onChange: fn() },
} satisfies Meta<typeof StatusPicker>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
