import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inArabic } from '../../stories/frames';
import { anatomy, forecast, plan } from '../../stories/study-plans';
import { quizzesOf } from '../../domain/study/coverage';
import { PlanCard } from './plan-card';

const meta = {
  title: 'Study/PlanCard',
  component: PlanCard,
  args: { plan, quizzes: quizzesOf(anatomy), onRaise: fn(), onDelete: fn() },
} satisfies Meta<typeof PlanCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UnderWay: Story = {};

export const TooMuchToFit: Story = {
  args: { plan: { ...plan, dailyLimit: 10, forecast: { ...forecast, dueToday: 10, leftOut: 16 } } },
};

export const OnTheDay: Story = {
  args: { plan: { ...plan, forecast: { ...forecast, daysLeft: 0, toCome: 0, readiness: 0.94 } } },
};

export const Passed: Story = { args: { plan: { ...plan, date: '2025-01-12', forecast: null } } };

export const ArabicInterface: Story = inArabic;
