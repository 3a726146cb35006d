import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn, onPhone } from '../../stories/frames';
import { NOW, sampleThread } from '../../stories/reading';
import { PostList } from './post-list';

const meta = {
  title: 'Reading/PostList',
  component: PostList,
  args: { posts: sampleThread.posts, now: NOW, renderFiles: () => null },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof PostList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Phone: Story = onPhone;
