import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { finishedAttempt, openAttempt } from '../../stories/attempts';
import { inArabic, onDesktop } from '../../stories/frames';
import { AttemptsTable, AttemptsTableSkeleton } from './attempts-table';

const meta = {
  title: 'Quiz/AttemptsTable',
  component: AttemptsTable,
  subcomponents: { AttemptsTableSkeleton },
  args: {
    attempts: [
      finishedAttempt(1, 0),
      finishedAttempt(2, 6.667),
      finishedAttempt(3, 9),
      openAttempt(4),
    ],
    maxGrade: 10,
    decimals: 2,
  },
} satisfies Meta<typeof AttemptsTable>;
export default meta;

type Story = StoryObj<typeof meta>;

export const EveryColour: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getAllByRole('link', { name: 'Review' })).toHaveLength(3);
  },
};

export const ArabicInterface: Story = { ...inArabic };

export const TiedForBest: Story = {
  args: { attempts: [finishedAttempt(1, 8), finishedAttempt(2, 8)] },
};

export const HighestIsZero: Story = { args: { attempts: [finishedAttempt(1, 0)] } };

export const WithoutGradeOrReview: Story = {
  args: {
    attempts: [
      finishedAttempt(1, null),
      { ...finishedAttempt(2, 7), reviewable: false },
      { ...finishedAttempt(3, null), status: 'abandoned', finishedAt: null, reviewable: false },
      { ...openAttempt(4), status: 'overdue' },
    ],
  },
};

export const Desktop: Story = onDesktop;

export const Loading: Story = { render: () => <AttemptsTableSkeleton /> };
