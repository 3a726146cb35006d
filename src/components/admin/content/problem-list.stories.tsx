import type { Meta, StoryObj } from '@storybook/react-vite';
import { giftItem, keylessItem } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { ProblemList } from './problem-list';

const meta = {
  title: 'Administration/Content/ProblemList',
  component: ProblemList,
  args: { problems: [...keylessItem.problems, ...giftItem.problems] },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof ProblemList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
