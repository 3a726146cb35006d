import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inArabic, onDesktop } from '../../stories/frames';
import { courses } from '../../stories/study';
import { QuestionFilters } from './question-filters';

const meta = {
  title: 'Study/QuestionFilters',
  component: QuestionFilters,
  args: { filter: {}, courses, onChange: fn() },
} satisfies Meta<typeof QuestionFilters>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unfiltered: Story = {};

export const Filtered: Story = {
  args: { filter: { course: 'Anatomy', only: 'wrong', search: 'nerve' } },
};

export const WithoutSearch: Story = { args: { hasSearch: false } };

export const Desktop: Story = onDesktop;

export const ArabicInterface: Story = inArabic;
