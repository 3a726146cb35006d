import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadStudyWords } from '../../messages/study';
import { inArabic, inColumn } from '../../stories/frames';
import { PracticeSummary } from './practice-summary';

const meta = {
  title: 'Study/PracticeSummary',
  component: PracticeSummary,
  args: { right: 7, answered: 10, onRetryMissed: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof PracticeSummary>;
export default meta;

type Story = StoryObj<typeof meta>;

export const SomeMissed: Story = {};

export const AllRight: Story = { args: { right: 10 } };

export const SomeLeftOut: Story = { args: { leftOut: 2 } };

export const ArabicInterface: Story = inArabic;
