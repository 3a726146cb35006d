import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inArabic } from '../../stories/frames';
import { PracticeSummary } from './practice-summary';

const meta = {
  title: 'Study/PracticeSummary',
  component: PracticeSummary,
  args: {
    verdicts: ['correct', 'correct', 'partial', 'incorrect', 'correct'],
    onRetryMissed: fn(),
    onAskRest: fn(),
    onDrawAgain: fn(),
  },
} satisfies Meta<typeof PracticeSummary>;
export default meta;

type Story = StoryObj<typeof meta>;

export const SomeMissed: Story = {};

export const DayDone: Story = {
  args: { verdicts: ['correct', 'correct'], onDrawAgain: undefined },
};

export const SomeLeftOut: Story = { args: { leftOut: 2 } };

export const ArabicInterface: Story = inArabic;
