import { assign, enqueueActions, setup } from 'xstate';
import { judge } from '#contract/answers';
import type { Answer, Verdict } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { DOUBLE_TAP_MS } from '../domain/constants';
import { failureIn, type Failure } from '../domain/failure';
import { isFinished, leftOutOf, missedIn, type PracticeSession } from '../domain/study/session';
import { actionEffect, callbackEffect, outputOf, promiseEffect } from './effects';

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
  /** The same whenever this turn of this session comes, in any tab. */
  turnId: string;
  earlier: LoadedQuestion | undefined;
  isCutOff: boolean;
}

type Draw = Pick<PracticeSession, 'id' | 'questionIds'>;

interface PracticeContext {
  session: PracticeSession;
  current: LoadedQuestion | null;
  /** By id. An answered question leaves the device's queue, but a miss may be gone over again. */
  cached: Record<string, LoadedQuestion>;
  /** While true, cached questions load without waiting for the server. */
  isCutOff: boolean;
  verdict: Verdict | null;
  /** The step is too new for a tap to have been meant for it. */
  isSettling: boolean;
  failure: Failure | null;
}

const UNANSWERED = { answer: null, step: 'asked', ownVerdict: null } as const;

const begun = (draw: Draw): PracticeSession => ({
  ...draw,
  ...UNANSWERED,
  position: 0,
  results: [],
  courses: [],
});

const verdictOn = ({ current, session }: PracticeContext) =>
  session.ownVerdict ?? (current && judge(current.question, session.answer));

const currentOf = ({ context }: { context: PracticeContext }) => context.current;

function turnOf({ session, cached, isCutOff }: PracticeContext): Turn {
  const id = session.questionIds[session.position] ?? '';
  return { id, turnId: `${session.id}:${session.position}`, earlier: cached[id], isCutOff };
}

function movedTo(position: number, context: PracticeContext) {
  const { session, verdict } = context;
  const results = [
    ...session.results,
    ...(verdict ? [{ question: turnOf(context).id, verdict }] : []),
  ];
  return { session: { ...session, ...UNANSWERED, position, results }, verdict: null };
}

const sourcedIn = <Value>(event: object) => outputOf(event) as Sourced<Value>;

const settling = { doubleTap: { actions: 'settle' } } as const;
const moveOn = { target: 'choosing', actions: 'advance' } as const;

/**
 * One question at a time. Each is fetched when its turn comes and asked about again before its key
 * shows, as its review may have closed or an attempt begun.
 */
export const practiceMachine = setup({
  types: {
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- It names the type.
    input: {} as { resumed?: PracticeSession },
    context: {} as PracticeContext,
    events: {} as
      | { type: 'answer.changed'; answer: Answer }
      | { type: 'judged'; isRight: boolean }
      | { type: 'continued' | 'retried' | 'skipped' | 'ended' | 'question.hidden' }
      | { type: 'missed.requested' | 'rest.requested' | 'draw.requested' },
    tags: {} as 'loading',
  },
  actors: {
    drawQuestions: promiseEffect<Sourced<Draw>>(),
    loadQuestion: promiseEffect<Sourced<LoadedQuestion>, Turn>(),
    confirmQuestion: promiseEffect<Sourced<unknown>, LoadedQuestion | null>(),
    watchQuestion: callbackEffect<LoadedQuestion | null>(),
  },
  delays: { doubleTap: DOUBLE_TAP_MS },
  guards: {
    isResumed: ({ context }) => context.session.questionIds.length > 0,
    hasQuestion: ({ context }) => !isFinished(context.session),
    hasResults: ({ context }) => context.session.results.length > 0,
    canEnd: ({ context: { session, verdict } }) =>
      !isFinished(session) && (session.results.length > 0 || verdict !== null),
    wasKeyShown: ({ context }) => context.session.step !== 'asked',
    canJudge: ({ context }) => verdictOn(context) !== null,
    isSettled: ({ context }) => !context.isSettling,
    canRepeatMissed: ({ context }) => !context.isSettling && missedIn(context.session).length > 0,
    canAskRest: ({ context }) => !context.isSettling && leftOutOf(context.session).length > 0,
    isHidden: ({ event }) => failureIn(event).is('question_hidden'),
  },
  actions: {
    begin: assign(({ event }) => ({ session: begun(sourcedIn<Draw>(event).value) })),
    /** A further round needs an id of its own, or its reviews would be taken for repeats. */
    beginRound: assign(({ context: { session } }, questionIds: string[]) => {
      const [name = '', round = 0] = session.id.split('.');
      return { session: begun({ id: `${name}.${Number(round) + 1}`, questionIds }) };
    }),
    change: assign(({ context }, changes: Partial<PracticeSession>) => ({
      session: { ...context.session, ...changes },
    })),
    advance: assign(({ context }) => movedTo(context.session.position + 1, context)),
    passRest: assign(({ context }) => movedTo(context.session.questionIds.length, context)),
    show: assign(({ context: { cached, session }, event }) => {
      const { value } = sourcedIn<LoadedQuestion>(event);
      return {
        current: value,
        cached: value.isCached ? { ...cached, [value.question._id]: value } : cached,
        session: { ...session, courses: [...new Set([...session.courses, value.courseName])] },
      };
    }),
    unsettle: assign({ isSettling: true }),
    settle: assign({ isSettling: false }),
    noteSource: assign({ isCutOff: ({ event }) => sourcedIn(event).isCutOff ?? false }),
    forgetQuestions: assign({ current: null, cached: {} }),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    keepVerdict: assign({ verdict: ({ context }) => verdictOn(context) }),
    recordReview: actionEffect<{ id: string; question: string; isRight: boolean }>(),
    storeSession: actionEffect(),
  },
}).createMachine({
  id: 'practice',
  meta: {
    guards: {
      isResumed: 'The device has kept a session at this address.',
      hasQuestion: 'A drawn question has not had its turn yet.',
      hasResults: 'At least one question was answered.',
      canEnd: 'The session is under way, and at least one question was answered.',
      wasKeyShown: 'The session was left with the key of this question on screen.',
      canJudge: 'The key settles the answer, or the student has marked it.',
      isSettled: 'It is too late for this to be the second tap of a double tap.',
      canRepeatMissed: 'At least one answer was not right, and this is no double tap.',
      canAskRest: 'At least one question was left out, and this is no double tap.',
      isHidden: 'Its quiz has an open attempt, or its review has closed.',
    },
  },
  context: ({ input }) => ({
    session: input.resumed ?? begun({ id: '', questionIds: [] }),
    current: null,
    cached: {},
    isCutOff: false,
    verdict: null,
    isSettling: false,
    failure: null,
  }),
  on: { ended: { guard: 'canEnd', target: '.choosing', actions: 'passRest' } },
  initial: 'opening',
  states: {
    opening: {
      description: 'Going on from where the student left off, if they did.',
      always: [{ guard: 'isResumed', target: 'choosing' }, { target: 'drawing' }],
    },
    drawing: {
      description: 'Asking which questions to practise.',
      tags: 'loading',
      invoke: {
        src: 'drawQuestions',
        onDone: { target: 'choosing', actions: ['begin', 'noteSource'] },
        onError: { target: 'drawFailed', actions: 'keepFailure' },
      },
    },
    drawFailed: {
      description: 'The questions could not be drawn.',
      on: { retried: 'drawing' },
    },

    choosing: {
      description: 'Passing on to the next question, or to the end.',
      entry: [assign({ current: null }), 'storeSession'],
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
        onDone: [
          { guard: 'wasKeyShown', target: 'marking', actions: ['show', 'noteSource'] },
          { target: 'answering', actions: ['show', 'noteSource'] },
        ],
        onError: [
          { guard: 'isHidden', target: 'choosing', actions: ['forgetQuestions', 'advance'] },
          { target: 'loadFailed', actions: 'keepFailure' },
        ],
      },
    },
    loadFailed: {
      description: 'The question could not be fetched.',
      on: { retried: 'loading', skipped: moveOn },
    },

    answering: {
      description: 'The question is shown without its key.',
      entry: 'unsettle',
      after: settling,
      on: {
        'answer.changed': {
          actions: [
            { type: 'change', params: ({ event: { answer } }) => ({ answer }) },
            'settle',
            'storeSession',
          ],
        },
        continued: { guard: 'isSettled', target: 'confirming' },
      },
    },
    confirming: {
      description: 'Asking whether the key may still be shown.',
      invoke: {
        src: 'confirmQuestion',
        input: currentOf,
        onDone: { target: 'marking', actions: 'noteSource' },
        onError: [
          { guard: 'isHidden', target: 'withheld' },
          { target: 'confirmFailed', actions: 'keepFailure' },
        ],
      },
    },
    confirmFailed: {
      description: 'The server could not say, so the answer is kept and the key stays hidden.',
      entry: 'unsettle',
      after: settling,
      on: { continued: 'confirming', skipped: { ...moveOn, guard: 'isSettled' } },
    },
    marking: {
      description: 'Comparing the answer with the key.',
      always: [{ guard: 'canJudge', target: 'checked' }, { target: 'selfJudging' }],
    },
    selfJudging: {
      description: 'The key is shown, and the student says whether their answer means the same.',
      entry: ['unsettle', { type: 'change', params: { step: 'shown' } }, 'storeSession'],
      after: settling,
      invoke: { src: 'watchQuestion', input: currentOf },
      on: {
        'question.hidden': 'withheld',
        judged: {
          guard: 'isSettled',
          target: 'checked',
          actions: {
            type: 'change',
            params: ({ event }) => ({ ownVerdict: event.isRight ? 'correct' : 'incorrect' }),
          },
        },
      },
    },
    checked: {
      description: 'The key and the verdict are shown, and the result is recorded once.',
      entry: [
        'unsettle',
        'keepVerdict',
        enqueueActions(({ context, enqueue }) => {
          if (context.session.step === 'recorded') return;
          const { id: question, turnId: id } = turnOf(context);
          const isRight = context.verdict === 'correct';
          enqueue({ type: 'recordReview', params: { id, question, isRight } });
        }),
        { type: 'change', params: { step: 'recorded' } },
        'storeSession',
      ],
      after: settling,
      invoke: { src: 'watchQuestion', input: currentOf },
      on: { continued: { ...moveOn, guard: 'isSettled' }, 'question.hidden': 'withheld' },
    },
    withheld: {
      description: 'The question was hidden while it was on screen, and the student is told why.',
      entry: ['unsettle', 'forgetQuestions'],
      after: settling,
      on: { continued: { ...moveOn, guard: 'isSettled' } },
    },

    finished: {
      description: 'The score is shown, with the questions and what to do next.',
      entry: 'unsettle',
      after: settling,
      on: {
        'missed.requested': {
          guard: 'canRepeatMissed',
          target: 'choosing',
          actions: { type: 'beginRound', params: ({ context }) => missedIn(context.session) },
        },
        'rest.requested': {
          guard: 'canAskRest',
          target: 'choosing',
          actions: { type: 'beginRound', params: ({ context }) => leftOutOf(context.session) },
        },
        'draw.requested': { guard: 'isSettled', target: 'drawing' },
      },
    },
    empty: { description: 'There was nothing to practise.' },
  },
});
