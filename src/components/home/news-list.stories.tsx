import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleNews } from '../../stories/home';
import { NewsList } from './news-list';

const meta = {
  title: 'Home/NewsList',
  component: NewsList,
  args: { threads: sampleNews(), now: Date.now(), marksNew: true },
} satisfies Meta<typeof NewsList>;
export default meta;

export const NewAndRead: StoryObj<typeof meta> = {};
