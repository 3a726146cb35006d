import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sampleNews } from '../../stories/home';
import { SearchField } from './search-field';
import { Hero } from './hero';

const meta = {
  title: 'Home/Hero',
  component: Hero,
  args: {
    name: 'Salma',
    now: Date.now(),
    summary: '3 deadlines in the next 7 days',
    headline: sampleNews()[0],
    search: <SearchField value="" onChange={fn()} />,
  },
  parameters: { isWide: true },
} satisfies Meta<typeof Hero>;
export default meta;

export const Greeting: StoryObj<typeof meta> = {};
