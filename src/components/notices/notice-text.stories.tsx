import type { Meta, StoryObj } from '@storybook/react-vite';
import { announcement } from '../../stories/administration';
import { NoticeText } from './notice-text';

const meta = {
  title: 'Home/NoticeText',
  component: NoticeText,
  args: { children: `${announcement.text}\n`.repeat(5) },
} satisfies Meta<typeof NoticeText>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
