import type { Meta, StoryObj } from '@storybook/react-vite';
import { onPhone } from '../../stories/frames';
import { NOW, sampleThread } from '../../stories/reading';
import { PostList } from './post-list';

const meta = {
  title: 'Reading/PostList',
  component: PostList,
  args: { posts: sampleThread.posts, now: NOW, renderFiles: () => null },
} satisfies Meta<typeof PostList>;
export default meta;

export const Phone: StoryObj<typeof meta> = onPhone;
