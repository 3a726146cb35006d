import { assign, setup } from 'xstate';
import type { Answer, Verdict } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { failureOf, type Failure } from '../domain/failure';
import { judge } from '../domain/study/practice';
import { actionEffect, promiseEffect } from './effects';

export interface PracticeResult {
  question: string;
  isRight: boolean;
}

interface PracticeContext {
  questionIds: string[];
  position: number;
  current: StudyQuestion | null;
  answer: Answer | null;
  verdict: Verdict | null;
  results: PracticeResult[];
  failure: Failure | null;
}

const missedIn = (results: PracticeResult[]) =>
  results.filter(({ isRight }) => !isRight).map(({ question }) => question);

const verdictOn = ({ current, answer }: PracticeContext) =>
  current && judge(current.question, answer);

const resultOf = ({ questionIds, position, verdict }: PracticeContext): PracticeResult => ({
  question: questionIds[position] ?? '',
  isRight: verdict === 'correct',
});

/** One question at a time. Each is fetched when its turn comes, as its review may have closed. */
export const practiceMachine = setup({
  types: {
    context: {} as PracticeContext,
    events: {} as
      | { type: 'answer.changed'; answer: Answer }
      | { type: 'judged'; isRight: boolean }
      | { type: 'continued' | 'retried' | 'skipped' | 'missed.requested' },
    tags: {} as 'loading',
  },
  actors: {
    drawQuestions: promiseEffect<string[]>(),
    loadQuestion: promiseEffect<StudyQuestion, string>(),
  },
  guards: {
    hasQuestion: ({ context }) => context.position < context.questionIds.length,
    hasResults: ({ context }) => context.results.length > 0,
    hasMissed: ({ context }) => missedIn(context.results).length > 0,
    canJudge: ({ context }) => verdictOn(context) !== null,
    isHidden: (_, failure: Failure) => failure.is('question_hidden'),
  },
  actions: {
    begin: assign((_, questionIds: string[]) => ({ questionIds, position: 0, results: [] })),
    advance: assign({ position: ({ context }) => context.position + 1 }),
    keepFailure: assign({ failure: (_, failure: Failure) => failure }),
    keepResult: assign({ results: ({ context }) => [...context.results, resultOf(context)] }),
    recordReview: actionEffect<PracticeResult>(),
  },
}).createMachine({
  id: 'practice',
  context: {
    questionIds: [],
    position: 0,
    current: null,
    answer: null,
    verdict: null,
    results: [],
    failure: null,
  },
  initial: 'drawing',
  states: {
    drawing: {
      tags: 'loading',
      invoke: {
        src: 'drawQuestions',
        onDone: {
          target: 'choosing',
          actions: { type: 'begin', params: ({ event }) => event.output },
        },
        onError: { target: 'drawFailed', actions: { type: 'keepFailure', params: failureOf } },
      },
    },
    drawFailed: { on: { retried: 'drawing' } },

    choosing: {
      entry: assign({ current: null, answer: null, verdict: null }),
      always: [
        { guard: 'hasQuestion', target: 'loading' },
        { guard: 'hasResults', target: 'finished' },
        { target: 'empty' },
      ],
    },
    loading: {
      tags: 'loading',
      invoke: {
        src: 'loadQuestion',
        input: ({ context }) => context.questionIds[context.position] ?? '',
        onDone: { target: 'answering', actions: assign({ current: ({ event }) => event.output }) },
        onError: [
          {
            guard: { type: 'isHidden', params: failureOf },
            target: 'choosing',
            actions: 'advance',
          },
          { target: 'loadFailed', actions: { type: 'keepFailure', params: failureOf } },
        ],
      },
    },
    loadFailed: {
      on: { retried: 'loading', skipped: { target: 'choosing', actions: 'advance' } },
    },

    answering: {
      on: {
        'answer.changed': { actions: assign({ answer: ({ event }) => event.answer }) },
        continued: [
          {
            guard: 'canJudge',
            target: 'checked',
            actions: assign({ verdict: ({ context }) => verdictOn(context) }),
          },
          { target: 'selfJudging' },
        ],
      },
    },
    /** The key is shown, and the student says whether their answer means the same. */
    selfJudging: {
      on: {
        judged: {
          target: 'checked',
          actions: assign({ verdict: ({ event }) => (event.isRight ? 'correct' : 'incorrect') }),
        },
      },
    },
    checked: {
      entry: ['keepResult', { type: 'recordReview', params: ({ context }) => resultOf(context) }],
      on: { continued: { target: 'choosing', actions: 'advance' } },
    },

    finished: {
      on: {
        'missed.requested': {
          guard: 'hasMissed',
          target: 'choosing',
          actions: { type: 'begin', params: ({ context }) => missedIn(context.results) },
        },
      },
    },
    empty: {},
  },
});
