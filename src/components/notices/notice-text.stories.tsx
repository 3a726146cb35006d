import type { Meta, StoryObj } from '@storybook/react-vite';
import { announcement } from '../../stories/administration';
import { inColumn } from '../../stories/frames';
import { NoticeText } from './notice-text';

const meta = {
  title: 'Home/NoticeText',
  component: NoticeText,
  args: { children: `${announcement.text}\n`.repeat(5) },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof NoticeText>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
