import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inArabic, inColumn } from '../../../stories/frames';
import { grades } from '../../../stories/grading';
import { GradeDistribution } from './grade-distribution';

const meta = {
  title: 'Administration/Grading/GradeDistribution',
  component: GradeDistribution,
  args: { grades, maxGrade: 10 },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof GradeDistribution>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ArabicInterface: Story = inArabic;
