import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { devices } from '../../stories/users';
import { DeviceList } from './device-list';

const meta = {
  title: 'Profile/DeviceList',
  component: DeviceList,
  args: { devices, onEnd: fn() },
} satisfies Meta<typeof DeviceList>;
export default meta;

export const Several: StoryObj<typeof meta> = {};
