import type { Meta, StoryObj } from '@storybook/react-vite';
import { inArabic } from '../../stories/frames';
import { DueCard } from './due-card';

const meta = {
  title: 'Study/DueCard',
  component: DueCard,
  args: { due: 12, offline: 12 },
} satisfies Meta<typeof DueCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Due: Story = {};

export const NothingDue: Story = { args: { due: 0, offline: 0 } };

export const LimitReached: Story = { args: { due: 0, offline: 0, heldBack: 94 } };

export const ForAnExam: Story = { args: { planned: 9 } };

export const Loading: Story = { args: { due: 'loading', offline: 0 } };

export const Unknown: Story = { args: { due: 'unknown', offline: 0 } };

export const WithUnsentAnswers: Story = { args: { unsent: 2 } };

export const ArabicInterface: Story = inArabic;
