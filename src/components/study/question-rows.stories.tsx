import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { loadStudyWords } from '../../messages/study';
import { inArabic, inColumn, onPhone } from '../../stories/frames';
import { rowAt } from '../../stories/study';
import { QuestionRows, QuestionRowsSkeleton } from './question-rows';

const meta = {
  title: 'Study/QuestionRows',
  component: QuestionRows,
  subcomponents: { QuestionRowsSkeleton },
  args: { total: 4, rowAt, linkTo: (id) => `/study/questions/${id}`, onRange: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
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
  play: async ({ canvas }) => {
    await expect((await canvas.findAllByRole('listitem')).length).toBeLessThan(50);
  },
};

export const Loading: Story = { render: () => <QuestionRowsSkeleton /> };

export const ArabicInterface: Story = inArabic;
