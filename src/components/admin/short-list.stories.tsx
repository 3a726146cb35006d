import type { Meta, StoryObj } from '@storybook/react-vite';
import { ShortList } from './short-list';

const meta = {
  title: 'Administration/ShortList',
  component: ShortList,
  args: {
    items: Array.from({ length: 20 }, (_, index) => index + 1),
    children: (shown) => <p>{shown.join(', ')}</p>,
  },
} satisfies Meta<typeof ShortList>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
