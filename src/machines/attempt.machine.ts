import {
  assign,
  sendTo,
  setup,
  type ActorRefFrom,
  type AnyActorRef,
  type AnyMachineSnapshot,
} from 'xstate';
import type { Answer } from '#contract/questions';
import type { Reaction } from '#contract/reactions';
import type { HeldAttempt } from '../domain/attempt';
import { isFinished } from '../domain/attempt-rows';
import { failureOf, type Failure } from '../domain/failure';
import { actionEffect, callbackEffect, promiseEffect } from './effects';
import { reactionsMachine, type ReactionTarget } from './reactions.machine';

export type ReactionsActor = ActorRefFrom<typeof reactionsMachine>;

/** The attempt itself lives in the query cache, and unsent answers in `answerSync`. */
interface AttemptContext {
  /** Where a refused student is sent. Unknown if the attempt never loaded. */
  quizId: string | undefined;
  /** Why loading failed. */
  failure: Failure | null;
  /** A submit has gone out from this page, whatever became of its reply. */
  hasSubmitted: boolean;
  /** By question id, made on first use. */
  reactions: Record<string, ReactionsActor>;
}

interface Click {
  target: ReactionTarget;
  reaction: Reaction;
}

export type AttemptEvent =
  | { type: 'attempt.received'; attempt: HeldAttempt }
  | { type: 'attempt.failed'; failure: Failure }
  | { type: 'answer.changed'; slot: number; answer: Answer }
  | ({ type: 'reaction.clicked' } & Click)
  | { type: 'time.low'; remaining: number }
  | { type: 'time.up' | 'save.refused' | 'reload.requested' }
  | { type: 'submit.requested' | 'submit.confirmed' | 'submit.cancelled' };

const OVERDUE_RETRY_MS = 3000;

const outputOf = ({ event }: { event: { output: HeldAttempt } }) => event.output;

const reportedFailure = ({ event }: { event: { failure: Failure } }) => event.failure;

const showLoadFailure = [
  { type: 'keepFailure', params: reportedFailure },
  { type: 'notifyLoadFailure', params: reportedFailure },
] as const;

const submitted = {
  target: '#attempt.finished',
  actions: [
    { type: 'settleAnswers', params: outputOf },
    { type: 'announceSubmitted', params: outputOf },
  ],
} as const;

function isDenial(failure: Failure): boolean {
  return failure.isShutOut || failure.is('quiz_password_needed', 'quiz_rule_unsupported');
}

/** The cache drops what the server now withholds, so there is nothing left to show. */
function isWithheld(failure: Failure): boolean {
  return (failure.status === 403 || failure.status === 404) && !isDenial(failure);
}

const withheld = {
  guard: { type: 'isWithheld', params: reportedFailure },
  target: '#attempt.opening.failed',
  actions: ['forgetSubmit', ...showLoadFailure],
} as const;

/** A submit is cut short when its page goes, or gives way to a failure. */
const watchSubmit = {
  src: 'watchSubmit',
  input: ({ self }: { self: AnyActorRef }) => ({
    isCutShort() {
      const snapshot = self.getSnapshot() as AnyMachineSnapshot;
      return snapshot.status === 'stopped' || snapshot.matches('opening');
    },
  }),
} as const;

export const attemptMachine = setup({
  types: {
    context: {} as AttemptContext,
    events: {} as AttemptEvent,
    tags: {} as 'answering' | 'dialog' | 'submitting' | 'timeUp',
  },
  actors: {
    /** Fetches the attempt, then reports each version of it, and each refusal to save to it. */
    watchAttempt: callbackEffect(),
    watchClock: callbackEffect(),
    /** Tells the student the outcome of a submit that this machine will not see through. */
    watchSubmit: callbackEffect<{ isCutShort: () => boolean }>(),
    flushAnswers: promiseEffect<undefined>(),
    finishAttempt: promiseEffect<HeldAttempt, { isTimeUp: boolean }>(),
    reactions: reactionsMachine,
  },
  guards: {
    isFinished: (_, attempt: HeldAttempt) => isFinished(attempt),
    isStillOpen: (_, attempt: HeldAttempt) => !isFinished(attempt),
    isOwnSubmit: ({ context }, attempt: HeldAttempt) => context.hasSubmitted && isFinished(attempt),
    isDenial: (_, failure: Failure) => isDenial(failure),
    isWithheld: (_, failure: Failure) => isWithheld(failure),
    mayPass: (_, failure: Failure) => !isDenial(failure),
    isStale: (_, failure: Failure) => failure.is('stale_answer'),
  },
  actions: {
    keepQuiz: assign({ quizId: ({ context }, quizId?: string) => quizId ?? context.quizId }),
    keepFailure: assign({ failure: (_, failure: Failure) => failure }),
    noteSubmit: assign({ hasSubmitted: true }),
    forgetSubmit: assign({ hasSubmitted: false }),
    ensureReactions: assign({
      reactions: ({ context: { reactions }, spawn }, target: ReactionTarget) => {
        const id = target.questionId;
        return { ...reactions, [id]: reactions[id] ?? spawn('reactions', { input: target }) };
      },
    }),
    forwardClick: sendTo(
      ({ context }, { target }: Click) => context.reactions[target.questionId] as ReactionsActor,
      (_, { reaction }: Click) => ({ type: 'reaction.clicked' as const, reaction }),
    ),
    logNotOpen: ({ event }) => {
      console.error(`Ignored ${event.type}: the attempt is missing or already finished.`);
    },
    queueAnswer: actionEffect<{ slot: number; answer: Answer }>(),
    settleAnswers: actionEffect<HeldAttempt>(),
    resumeAttempt: actionEffect<HeldAttempt>(),
    refetch: actionEffect(),
    clearAttempt: actionEffect(),
    announceReview: actionEffect<HeldAttempt>(),
    announceSubmitted: actionEffect<HeldAttempt>(),
    notifyTimeLow: actionEffect<number>(),
    notifyTimeUp: actionEffect(),
    notifyDenial: actionEffect<Failure>(),
    notifyLoadFailure: actionEffect<Failure>(),
    notifySubmitFailure: actionEffect<Failure>(),
    showConflict: actionEffect(),
  },
  delays: { overdueRetry: OVERDUE_RETRY_MS },
}).createMachine({
  id: 'attempt',
  context: { quizId: undefined, failure: null, hasSubmitted: false, reactions: {} },
  invoke: { src: 'watchAttempt' },
  on: {
    'attempt.failed': {
      guard: { type: 'isDenial', params: ({ event }) => event.failure },
      target: '.denied',
      actions: [
        { type: 'keepQuiz', params: ({ event }) => event.failure.textParam('quiz') },
        { type: 'notifyDenial', params: ({ event }) => event.failure },
      ],
    },
    'reaction.clicked': {
      actions: [
        { type: 'ensureReactions', params: ({ event }) => event.target },
        { type: 'forwardClick', params: ({ event }) => event },
      ],
    },
  },

  initial: 'opening',
  states: {
    opening: {
      on: {
        'attempt.received': [
          {
            guard: { type: 'isFinished', params: ({ event }) => event.attempt },
            target: 'finished',
            actions: [
              { type: 'keepQuiz', params: ({ event }) => event.attempt.quiz },
              { type: 'settleAnswers', params: ({ event }) => event.attempt },
              { type: 'announceReview', params: ({ event }) => event.attempt },
            ],
          },
          {
            target: 'open',
            actions: { type: 'keepQuiz', params: ({ event }) => event.attempt.quiz },
          },
        ],
        'answer.changed': { actions: 'logNotOpen' },
        'submit.confirmed': { actions: 'logNotOpen' },
      },
      initial: 'loading',
      states: {
        loading: {
          on: {
            'attempt.failed': {
              guard: { type: 'mayPass', params: ({ event }) => event.failure },
              target: 'failed',
              actions: showLoadFailure,
            },
          },
        },
        failed: { on: { 'reload.requested': { target: 'loading', actions: 'refetch' } } },
      },
    },

    open: {
      invoke: { src: 'watchClock' },
      on: {
        'attempt.received': [
          // The submit went through, and only its reply was lost.
          {
            guard: { type: 'isOwnSubmit', params: ({ event }) => event.attempt },
            target: 'finished',
            actions: [
              { type: 'settleAnswers', params: ({ event }) => event.attempt },
              { type: 'announceSubmitted', params: ({ event }) => event.attempt },
            ],
          },
          // Ended in another tab, or on the platform's own page.
          {
            guard: { type: 'isFinished', params: ({ event }) => event.attempt },
            target: 'finished',
            actions: [
              { type: 'settleAnswers', params: ({ event }) => event.attempt },
              { type: 'announceReview', params: ({ event }) => event.attempt },
            ],
          },
        ],
        'attempt.failed': withheld,
        'save.refused': 'denied',
        'time.low': { actions: { type: 'notifyTimeLow', params: ({ event }) => event.remaining } },
        'time.up': { target: '.timeUp', actions: 'notifyTimeUp' },
      },
      initial: 'inProgress',
      states: {
        inProgress: {
          tags: 'answering',
          on: {
            'answer.changed': { actions: { type: 'queueAnswer', params: ({ event }) => event } },
            'submit.requested': 'confirming',
          },
        },
        confirming: {
          tags: ['answering', 'dialog'],
          on: { 'submit.cancelled': 'inProgress', 'submit.confirmed': 'submitting' },
        },
        submitting: {
          tags: ['answering', 'dialog', 'submitting'],
          invoke: watchSubmit,
          initial: 'flushing',
          states: {
            flushing: {
              on: { 'submit.cancelled': '#attempt.open.inProgress' },
              invoke: {
                src: 'flushAnswers',
                onDone: 'finishing',
                onError: {
                  target: '#attempt.open.confirming',
                  actions: { type: 'notifySubmitFailure', params: failureOf },
                },
              },
            },
            finishing: {
              entry: 'noteSubmit',
              invoke: {
                src: 'finishAttempt',
                input: { isTimeUp: false },
                onDone: submitted,
                onError: [
                  {
                    guard: { type: 'isStale', params: failureOf },
                    target: '#attempt.open.inProgress',
                    actions: ['forgetSubmit', 'showConflict'],
                  },
                  {
                    target: '#attempt.open.confirming',
                    // The submit may have gone through all the same.
                    actions: [{ type: 'notifySubmitFailure', params: failureOf }, 'refetch'],
                  },
                ],
              },
            },
          },
        },
        /** No time to wait for the queue: the submit itself carries what is unsent. */
        timeUp: {
          tags: 'timeUp',
          invoke: watchSubmit,
          on: { 'time.up': {} },
          initial: 'finishing',
          states: {
            finishing: {
              entry: 'noteSubmit',
              invoke: {
                src: 'finishAttempt',
                input: { isTimeUp: true },
                onDone: [
                  // The teacher has given more time.
                  {
                    guard: { type: 'isStillOpen', params: outputOf },
                    target: '#attempt.open.inProgress',
                    actions: ['forgetSubmit', { type: 'resumeAttempt', params: outputOf }],
                  },
                  submitted,
                ],
                onError: [
                  {
                    guard: { type: 'isDenial', params: failureOf },
                    target: '#attempt.denied',
                    actions: { type: 'notifyDenial', params: failureOf },
                  },
                  { target: 'waiting' },
                ],
              },
            },
            waiting: { after: { overdueRetry: 'finishing' } },
          },
        },
      },
    },

    finished: {
      on: {
        'attempt.failed': withheld,
        'answer.changed': { actions: 'logNotOpen' },
        'submit.confirmed': { actions: 'logNotOpen' },
      },
    },
    denied: { type: 'final', entry: 'clearAttempt' },
  },
});

export type AttemptActor = ActorRefFrom<typeof attemptMachine>;
