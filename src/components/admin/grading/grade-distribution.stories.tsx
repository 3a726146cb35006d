import type { Meta, StoryObj } from '@storybook/react-vite';
import { inArabic } from '../../../stories/frames';
import { grades } from '../../../stories/grading';
import { GradeDistribution } from './grade-distribution';

const meta = {
  title: 'Administration/Grading/GradeDistribution',
  component: GradeDistribution,
  args: { grades, maxGrade: 10 },
} satisfies Meta<typeof GradeDistribution>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ArabicInterface: Story = inArabic;
