import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inArabic, inColumn } from '../../stories/frames';
import { courses } from '../../stories/study';
import { AccuracyBars } from './accuracy-bars';

const meta = {
  title: 'Study/AccuracyBars',
  component: AccuracyBars,
  args: { courses },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof AccuracyBars>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ArabicInterface: Story = inArabic;
