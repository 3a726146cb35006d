import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadAdminWords } from '../../messages/admin/frame';
import { remarks } from '../../stories/administration';
import { inColumn } from '../../stories/frames';
import { RemarkList } from './remark-list';

const meta = {
  title: 'Administration/RemarkList',
  component: RemarkList,
  args: { remarks },
  decorators: [inColumn('reading')],
  loaders: [loadAdminWords],
} satisfies Meta<typeof RemarkList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
