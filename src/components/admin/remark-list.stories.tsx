import type { Meta, StoryObj } from '@storybook/react-vite';
import { remarks } from '../../stories/administration';
import { RemarkList } from './remark-list';

const meta = {
  title: 'Administration/RemarkList',
  component: RemarkList,
  args: { remarks },
} satisfies Meta<typeof RemarkList>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
