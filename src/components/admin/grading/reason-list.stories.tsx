import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
import { report } from '../../../stories/grading';
import { ReasonList } from './reason-list';

const meta = {
  title: 'Administration/Grading/ReasonList',
  component: ReasonList,
  args: { reasons: report.reasons },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof ReasonList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
