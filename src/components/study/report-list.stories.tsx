import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inArabic, inColumn } from '../../stories/frames';
import { reports } from '../../stories/study';
import { ReportList } from './report-list';

const meta = {
  title: 'Study/ReportList',
  component: ReportList,
  args: { reports },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof ReportList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ArabicInterface: Story = inArabic;
