import { aShortAnswer, graded } from '../../support/app/builders';
import {
  all,
  done,
  failed,
  passes,
  refused,
  rests,
  runs,
  tagged,
  unreachable,
  type Model,
} from '../support/model';

const hasFailed = all(rests, ({ context }) => context.failure === unreachable);

export default {
  events: [
    done('drawQuestions', { value: ['question1', 'question2'] }),
    done('drawQuestions', { value: [] }),
    failed('drawQuestions', unreachable),
    done('loadQuestion', {
      value: { question: graded(aShortAnswer(), { correctAnswer: 'Radial' }) },
    }),
    failed('loadQuestion', refused('question_hidden')),
    failed('loadQuestion', unreachable),
    done('confirmQuestion', {}),
    failed('confirmQuestion', refused('question_hidden')),
    failed('confirmQuestion', unreachable),
    { type: 'question.hidden' },
    { type: 'answer.changed', answer: { written: 'The radial nerve' } },
    { type: 'judged', isRight: true },
    { type: 'continued' },
    { type: 'retried' },
    { type: 'skipped' },
    { type: 'missed.requested' },
  ],
  distinguish: ({ questionIds, position, answer, results }) => [
    questionIds,
    position,
    answer,
    results,
  ],
  states: {
    drawing: all(tagged('loading'), runs('drawQuestions')),
    drawFailed: hasFailed,
    choosing: passes,
    loading: all(tagged('loading'), runs('loadQuestion'), ({ context }) => context.answer === null),
    loadFailed: hasFailed,
    answering: ({ context }) => context.current !== null && context.verdict === null,
    confirming: all(runs('confirmQuestion'), ({ context }) => context.verdict === null),
    confirmFailed: all(hasFailed, ({ context }) => context.current !== null),
    selfJudging: all(
      runs('watchQuestion'),
      ({ context }) => context.answer !== null && context.verdict === null,
    ),
    checked: all(
      runs('watchQuestion'),
      ({ context }) => context.results.at(-1).question === context.questionIds[context.position],
    ),
    withheld: all(rests, ({ context }) => context.current === null),
    finished: ({ context }) => context.results.length > 0,
    empty: ({ context }) => context.results.length === 0,
  },
} satisfies Model;
