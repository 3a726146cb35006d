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

const drawn = { id: 'session', questionIds: ['question1', 'question2'] };
const resumed = {
  ...drawn,
  position: 1,
  results: [],
  courses: [],
  answer: null,
  step: 'recorded',
  ownVerdict: null,
};

export default {
  starts: [{ input: {} }, { input: { resumed } }],
  events: [
    done('drawQuestions', { value: drawn }),
    done('drawQuestions', { value: { ...drawn, questionIds: [] } }),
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
    { type: 'ended' },
    { type: 'missed.requested' },
    { type: 'rest.requested' },
    { type: 'draw.requested' },
  ],
  distinguish: ({
    session: { questionIds, position, answer, step, results },
    verdict,
    isSettling,
  }) => [
    questionIds.length - position,
    results.map((result) => result.verdict === 'correct'),
    answer,
    step,
    verdict,
    isSettling,
  ],
  states: {
    opening: passes,
    drawing: all(tagged('loading'), runs('drawQuestions')),
    drawFailed: hasFailed,
    choosing: passes,
    loading: all(
      tagged('loading'),
      runs('loadQuestion'),
      ({ context }) => context.verdict === null,
    ),
    loadFailed: hasFailed,
    answering: ({ context }) => context.current !== null && context.verdict === null,
    confirming: all(runs('confirmQuestion'), ({ context }) => context.verdict === null),
    confirmFailed: all(hasFailed, ({ context }) => context.current !== null),
    marking: passes,
    selfJudging: all(
      runs('watchQuestion'),
      ({ context }) => context.session.step === 'shown' && context.verdict === null,
    ),
    checked: all(
      runs('watchQuestion'),
      ({ context }) => context.session.step === 'recorded' && context.verdict !== null,
    ),
    withheld: all(rests, ({ context }) => context.current === null),
    finished: ({ context }) => context.session.results.length > 0,
    empty: ({ context }) => context.session.results.length === 0,
  },
} satisfies Model;
