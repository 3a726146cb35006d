import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import type { Answer, Question } from '#contract/questions';
import { framed } from '../../stories/frames';
import { questions } from '../../stories/questions';
import { Button } from '../common/button';
import { QuestionCard } from '../question/question-card';
import { QuestionList, QuestionListSkeleton } from './question-list';

const quizOf = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    ...questions.truefalse,
    slot: index + 1,
    number: String(index + 1),
  }));

function Card({ question }: { question: Question }) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  return <QuestionCard question={question} answer={answer} onChange={setAnswer} />;
}

const meta = {
  title: 'Attempt/QuestionList',
  component: QuestionList,
  subcomponents: { QuestionListSkeleton },
  args: {
    items: quizOf(2),
    renderCard: (question) => <Card key={question.slot} question={question} />,
    end: <Button>Submit</Button>,
  },
} satisfies Meta<typeof QuestionList<Question>>;
export default meta;

type Story = StoryObj<typeof QuestionList<Question>>;

export const Short: Story = {};

export const Long: Story = {
  args: { items: quizOf(30) },
  parameters: framed(480),
  play: async ({ canvas }) => {
    await canvas.findByText('Submit');
    await expect(canvas.getAllByText(/^Question \d+$/)).toHaveLength(30);
  },
};

export const FirstPageAhead: Story = { args: { items: quizOf(1), toCome: 99 } };

export const Loading: Story = { parameters: framed(480), render: () => <QuestionListSkeleton /> };
