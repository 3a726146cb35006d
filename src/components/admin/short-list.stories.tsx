import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadAdminWords } from '../../messages/admin/frame';
import { inColumn } from '../../stories/frames';
import { ShortList } from './short-list';

const meta = {
  title: 'Administration/ShortList',
  component: ShortList,
  args: {
    items: Array.from({ length: 20 }, (_, index) => index + 1),
    children: (shown) => <p>{shown.join(', ')}</p>,
  },
  decorators: [inColumn('reading')],
  loaders: [loadAdminWords],
} satisfies Meta<typeof ShortList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
