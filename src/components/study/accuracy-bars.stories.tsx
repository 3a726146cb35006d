import type { Meta, StoryObj } from '@storybook/react-vite';
import { inArabic } from '../../stories/frames';
import { courses } from '../../stories/study';
import { AccuracyBars } from './accuracy-bars';

const meta = {
  title: 'Study/AccuracyBars',
  component: AccuracyBars,
  args: { courses },
} satisfies Meta<typeof AccuracyBars>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ArabicInterface: Story = inArabic;
