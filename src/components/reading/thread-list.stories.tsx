import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn, onPhone } from '../../stories/frames';
import { NOW, sampleForum } from '../../stories/reading';
import { ThreadList } from './thread-list';

const meta = {
  title: 'Reading/ThreadList',
  component: ThreadList,
  args: { threads: sampleForum.threads, now: NOW },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof ThreadList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Phone: Story = onPhone;
