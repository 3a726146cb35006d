import type { ComponentType } from 'react';
import { fn } from 'storybook/test';
import type { Answer, Question } from '#contract/questions';
import type { AnswerProps } from '../components/question/answers/answer-props';
import { answerStatus } from '../domain/answer-status';
import { useLiveArg } from './use-live-arg';

export const answerArgs = (question: Question, answer: Answer | null = null) => ({
  question,
  answer,
  status: answerStatus(question, answer),
  locked: question.isGraded,
  onChange: fn<AnswerProps['onChange']>(),
});

/** A story's `render` for an answer area that keeps what is entered in it. */
export const liveAnswer = (Area: ComponentType<AnswerProps>) =>
  function LiveAnswer(args: AnswerProps) {
    const [answer, setAnswer] = useLiveArg(args.answer, (next) => next && args.onChange(next));
    return <Area {...args} answer={answer} onChange={setAnswer} />;
  };
