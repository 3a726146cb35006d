import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { notices } from '../../stories/administration';
import { NoticeList } from './notice-list';

const meta = {
  title: 'Home/NoticeList',
  component: NoticeList,
  args: { notices, now: Date.now(), onRead: fn() },
} satisfies Meta<typeof NoticeList>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
