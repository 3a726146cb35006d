import type { Meta, StoryObj } from '@storybook/react-vite';
import { inArabic } from '../../stories/frames';
import { reviewed } from '../../stories/questions';
import { ClassSharesChart } from './class-shares';

const meta = {
  title: 'Question/ClassSharesChart',
  component: ClassSharesChart,
  args: {
    question: reviewed('multichoice', 'incorrect'),
    classShares: {
      students: 48,
      shares: { 'Sinoatrial node': 0.625, 'Atrioventricular node': 0.25, 'Bundle of His': 0.125 },
    },
  },
} satisfies Meta<typeof ClassSharesChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ArabicInterface: Story = inArabic;
