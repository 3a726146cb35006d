import { assign, setup } from 'xstate';
import { judge } from '#contract/answers';
import type { Answer, Verdict } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { failureOf, type Failure } from '../domain/failure';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

export interface PracticeResult {
  question: string;
  isRight: boolean;
}

export interface LoadedQuestion extends StudyQuestion {
  /** When it was last known that its key may be shown, by the device's clock. */
  allowedAt: number;
  /** It is among those that the device may show without the server. */
  isCached: boolean;
}

export interface Sourced<Value> {
  value: Value;
  /** It came from the device's cache, because the server failed to answer. */
  isCutOff?: boolean;
}

export interface Turn {
  id: string;
  earlier: LoadedQuestion | undefined;
  isCutOff: boolean;
}

interface PracticeContext {
  questionIds: string[];
  position: number;
  current: LoadedQuestion | null;
  /** By id. An answered question leaves the device's queue, but a miss may be gone over again. */
  cached: Record<string, LoadedQuestion>;
  /** While true, cached questions load without waiting for the server. */
  isCutOff: boolean;
  answer: Answer | null;
  verdict: Verdict | null;
  results: PracticeResult[];
  failure: Failure | null;
}

const missedIn = (results: PracticeResult[]) =>
  results.filter(({ isRight }) => !isRight).map(({ question }) => question);

const verdictOn = ({ current, answer }: PracticeContext) =>
  current && judge(current.question, answer);

const currentOf = ({ context }: { context: PracticeContext }) => context.current;

function turnOf({ questionIds, position, cached, isCutOff }: PracticeContext): Turn {
  const id = questionIds[position] ?? '';
  return { id, earlier: cached[id], isCutOff };
}

const outputOf = <Output>({ event }: { event: { output: Output } }) => event.output;

const resultOf = ({ questionIds, position, verdict }: PracticeContext): PracticeResult => ({
  question: questionIds[position] ?? '',
  isRight: verdict === 'correct',
});

/**
 * One question at a time. Each is fetched when its turn comes and asked about again before its key
 * shows, as its review may have closed or an attempt begun.
 */
export const practiceMachine = setup({
  types: {
    context: {} as PracticeContext,
    events: {} as
      | { type: 'answer.changed'; answer: Answer }
      | { type: 'judged'; isRight: boolean }
      | { type: 'continued' | 'retried' | 'skipped' | 'missed.requested' | 'question.hidden' },
    tags: {} as 'loading',
  },
  actors: {
    drawQuestions: promiseEffect<Sourced<string[]>>(),
    loadQuestion: promiseEffect<Sourced<LoadedQuestion>, Turn>(),
    confirmQuestion: promiseEffect<Sourced<unknown>, LoadedQuestion | null>(),
    watchQuestion: callbackEffect<LoadedQuestion | null>(),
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
    show: assign(({ context: { cached } }, { value }: Sourced<LoadedQuestion>) => ({
      current: value,
      cached: value.isCached ? { ...cached, [value.question._id]: value } : cached,
    })),
    noteSource: assign((_, { isCutOff = false }: Sourced<unknown>) => ({ isCutOff })),
    forgetQuestions: assign({ current: null, cached: {} }),
    keepFailure: assign({ failure: (_, failure: Failure) => failure }),
    keepResult: assign({ results: ({ context }) => [...context.results, resultOf(context)] }),
    recordReview: actionEffect<PracticeResult>(),
  },
}).createMachine({
  id: 'practice',
  meta: {
    guards: {
      hasQuestion: 'A drawn question has not had its turn yet.',
      hasResults: 'At least one question was answered.',
      hasMissed: 'At least one answer was not right.',
      canJudge: 'The answer can be marked without asking the student.',
      isHidden: 'Its quiz has an open attempt, or its review has closed.',
    },
  },
  context: {
    questionIds: [],
    position: 0,
    current: null,
    cached: {},
    isCutOff: false,
    answer: null,
    verdict: null,
    results: [],
    failure: null,
  },
  initial: 'drawing',
  states: {
    drawing: {
      description: 'Asking which questions to practise.',
      tags: 'loading',
      invoke: {
        src: 'drawQuestions',
        onDone: {
          target: 'choosing',
          actions: [
            { type: 'begin', params: ({ event }) => event.output.value },
            { type: 'noteSource', params: outputOf },
          ],
        },
        onError: { target: 'drawFailed', actions: { type: 'keepFailure', params: failureOf } },
      },
    },
    drawFailed: {
      description: 'The questions could not be drawn.',
      on: { retried: 'drawing' },
    },

    choosing: {
      description: 'Passing on to the next question, or to the end.',
      entry: assign({ current: null, answer: null, verdict: null }),
      always: [
        { guard: 'hasQuestion', target: 'loading' },
        { guard: 'hasResults', target: 'finished' },
        { target: 'empty' },
      ],
    },
    loading: {
      description: 'Fetching the question whose turn it is.',
      tags: 'loading',
      invoke: {
        src: 'loadQuestion',
        input: ({ context }) => turnOf(context),
        onDone: {
          target: 'answering',
          actions: [
            { type: 'show', params: outputOf },
            { type: 'noteSource', params: outputOf },
          ],
        },
        onError: [
          {
            guard: { type: 'isHidden', params: failureOf },
            target: 'choosing',
            actions: ['forgetQuestions', 'advance'],
          },
          { target: 'loadFailed', actions: { type: 'keepFailure', params: failureOf } },
        ],
      },
    },
    loadFailed: {
      description: 'The question could not be fetched.',
      on: { retried: 'loading', skipped: { target: 'choosing', actions: 'advance' } },
    },

    answering: {
      description: 'The question is shown without its key.',
      on: {
        'answer.changed': { actions: assign({ answer: ({ event }) => event.answer }) },
        continued: 'confirming',
      },
    },
    confirming: {
      description: 'Asking whether the key may still be shown.',
      invoke: {
        src: 'confirmQuestion',
        input: currentOf,
        onDone: [
          {
            guard: 'canJudge',
            target: 'checked',
            actions: [
              assign({ verdict: ({ context }) => verdictOn(context) }),
              { type: 'noteSource', params: outputOf },
            ],
          },
          { target: 'selfJudging', actions: { type: 'noteSource', params: outputOf } },
        ],
        onError: [
          { guard: { type: 'isHidden', params: failureOf }, target: 'withheld' },
          { target: 'confirmFailed', actions: { type: 'keepFailure', params: failureOf } },
        ],
      },
    },
    confirmFailed: {
      description: 'The server could not say, so the answer is kept and the key stays hidden.',
      on: { continued: 'confirming', skipped: { target: 'choosing', actions: 'advance' } },
    },
    selfJudging: {
      description: 'The key is shown, and the student says whether their answer means the same.',
      invoke: { src: 'watchQuestion', input: currentOf },
      on: {
        'question.hidden': 'withheld',
        judged: {
          target: 'checked',
          actions: assign({ verdict: ({ event }) => (event.isRight ? 'correct' : 'incorrect') }),
        },
      },
    },
    checked: {
      description: 'The key and the verdict are shown, and the result is recorded.',
      invoke: { src: 'watchQuestion', input: currentOf },
      entry: ['keepResult', { type: 'recordReview', params: ({ context }) => resultOf(context) }],
      on: { continued: { target: 'choosing', actions: 'advance' }, 'question.hidden': 'withheld' },
    },
    withheld: {
      description: 'The question was hidden while it was on screen, and the student is told why.',
      entry: 'forgetQuestions',
      on: { continued: { target: 'choosing', actions: 'advance' } },
    },

    finished: {
      description: 'The score is shown.',
      on: {
        'missed.requested': {
          guard: 'hasMissed',
          target: 'choosing',
          actions: { type: 'begin', params: ({ context }) => missedIn(context.results) },
        },
      },
    },
    empty: { description: 'There was nothing to practise.' },
  },
});
