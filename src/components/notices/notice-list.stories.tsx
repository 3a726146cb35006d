import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { notices } from '../../stories/administration';
import { inColumn } from '../../stories/frames';
import { NoticeList } from './notice-list';

const meta = {
  title: 'Home/NoticeList',
  component: NoticeList,
  args: { notices, now: Date.now(), onRead: fn() },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof NoticeList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
