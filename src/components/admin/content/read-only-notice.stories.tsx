import type { Meta, StoryObj } from '@storybook/react-vite';
import { folder } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { ReadOnlyNotice } from './read-only-notice';

const meta = {
  title: 'Administration/Content/ReadOnlyNotice',
  component: ReadOnlyNotice,
  args: { folder: { ...folder, isWritable: false } },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof ReadOnlyNotice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
