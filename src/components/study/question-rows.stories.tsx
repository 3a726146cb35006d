import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inArabic, onPhone } from '../../stories/frames';
import { rowAt } from '../../stories/study';
import { QuestionRows, QuestionRowsSkeleton } from './question-rows';

const meta = {
  title: 'Study/QuestionRows',
  component: QuestionRows,
  subcomponents: { QuestionRowsSkeleton },
  args: { total: 4, rowAt, linkTo: (id) => `/study/questions/${id}`, onRange: fn() },
} satisfies Meta<typeof QuestionRows>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Few: Story = {};

export const AfterACase: Story = {
  args: {
    rowAt: (index) => ({
      ...rowAt(index),
      intro: 'A 62-year-old man has had crushing chest pain for an hour, and is pale and sweating.',
    }),
  },
};

export const Arriving: Story = {
  render: (args) => (
    <QuestionRows {...args} rowAt={(index) => (index < 2 ? rowAt(index) : undefined)} />
  ),
};

export const TenThousandOnAPhone: Story = {
  ...onPhone,
  args: { total: 10_000 },
};

export const Loading: Story = { render: () => <QuestionRowsSkeleton /> };

export const ArabicInterface: Story = inArabic;
