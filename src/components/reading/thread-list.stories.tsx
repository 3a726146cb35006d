import type { Meta, StoryObj } from '@storybook/react-vite';
import { onPhone } from '../../stories/frames';
import { NOW, sampleForum } from '../../stories/reading';
import { ThreadList } from './thread-list';

const meta = {
  title: 'Reading/ThreadList',
  component: ThreadList,
  args: { threads: sampleForum.threads, now: NOW },
} satisfies Meta<typeof ThreadList>;
export default meta;

export const Phone: StoryObj<typeof meta> = onPhone;
