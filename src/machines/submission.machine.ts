import { assign, emit, enqueueActions, sendTo, setup, type ActorRefFrom } from 'xstate';
import type { CachedAttempt } from '../domain/attempt';
import { isFinished } from '../domain/attempt-rows';
import { SUBMIT_RECHECK_MS, SUBMIT_RETRY_MS } from '../domain/constants';
import { failureIn, type Failure } from '../domain/failure';
import { clashesIn, takenBy, type SentSubmit } from '../domain/submission';
import type { AnswerSyncActor } from './answer-sync.machine';
import { actionEffect, attemptIn, callbackEffect, promiseEffect } from './effects';

export interface SubmissionInput {
  attemptId: string;
  answerSync: AnswerSyncActor;
}

export interface SubmissionContext extends SubmissionInput {
  isPageOpen: boolean;
  /** The deadline asked for this submit, not the student. */
  isTimeUp: boolean;
  sent: SentSubmit | null;
  /** Why the submit failed, kept while it is checked whether it really did. */
  failure: Failure | null;
}

/** What the attempt's page tells its submission. */
export type SubmissionRequest =
  | { type: 'attempt.ended'; attempt: CachedAttempt }
  | { type: 'submit.confirmed' | 'submit.cancelled' | 'time.up' | 'page.opened' | 'page.left' };

/** What a process that waits for answers to be saved hears of them. */
export type QueueNews =
  { type: 'queue.emptied'; hasConflict: boolean } | { type: 'save.failed'; failure: Failure };

/** What the page hears back. That the attempt has finished, it learns from the query cache. */
export interface SubmissionNews {
  type: `submission.${'underWay' | 'cancelled' | 'conflicted' | 'failed' | 'reopened'}`;
}

const wholeContext = ({ context }: { context: SubmissionContext }) => context;

const answerSync = ({ context }: { context: SubmissionContext }) => context.answerSync;

const aboutAttempt =
  <Type extends string>(type: Type) =>
  ({ context }: { context: SubmissionContext }) => ({ type, attemptId: context.attemptId });

export const submissionMachine = setup({
  types: {
    input: {} as SubmissionInput,
    context: {} as SubmissionContext,
    events: {} as SubmissionRequest | QueueNews,
    emitted: {} as SubmissionNews,
  },
  actors: {
    watchQueue: callbackEffect<SubmissionInput>(),
    finishAttempt: promiseEffect<CachedAttempt, SubmissionContext>(),
    readAttempt: promiseEffect<CachedAttempt, SubmissionInput>(),
  },
  guards: {
    hasConflict: ({ event }) => event.type === 'queue.emptied' && event.hasConflict,
    isFinished: ({ event }) => isFinished(attemptIn(event)),
    wasSent: ({ context }) => context.sent !== null,
    mustRetry: ({ context, event }) =>
      context.isTimeUp && context.isPageOpen && !failureIn(event).isDenial,
    needsChoice: ({ context, event }) => context.isPageOpen && failureIn(event).is('stale_answer'),
    isOutcomeUnknown: ({ context, event }) =>
      context.failure?.isOutage === true && failureIn(event).isOutage,
  },
  actions: {
    notePage: assign({ isPageOpen: ({ event }) => event.type === 'page.opened' }),
    begin: assign(({ event }) => ({ isTimeUp: event.type === 'time.up', sent: null })),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    flushQueue: sendTo(answerSync, aboutAttempt('flush.requested')),
    pauseQueue: sendTo(answerSync, aboutAttempt('submit.started')),
    resumeQueue: sendTo(answerSync, aboutAttempt('submit.ended')),
    reportConflicts: enqueueActions(({ context, event, enqueue }) => {
      for (const clash of clashesIn(failureIn(event), context.sent?.carried ?? [])) {
        enqueue.sendTo(answerSync, { type: 'conflict.found', ...clash });
      }
    }),
    reconcileAnswers: sendTo(answerSync, ({ context, event }) => {
      const attempt = attemptIn(event);
      const taken = takenBy(attempt, context.sent?.carried ?? []);
      return { type: 'attempt.ended' as const, attempt, taken };
    }),
    emitUnderWay: emit({ type: 'submission.underWay' }),
    emitCancelled: emit({ type: 'submission.cancelled' }),
    emitConflicted: emit({ type: 'submission.conflicted' }),
    emitFailed: emit({ type: 'submission.failed' }),
    emitReopened: emit({ type: 'submission.reopened' }),
    /** Assigns `sent`: what is on screen now, and what the submit carries of it. */
    takeAnswers: actionEffect(),
    refetch: actionEffect(),
    announceEnd: actionEffect(),
    announceMoreTime: actionEffect(),
    notifyFailure: actionEffect(),
    notifyNotSubmitted: actionEffect(),
    notifyUnconfirmed: actionEffect(),
  },
  delays: { retry: SUBMIT_RETRY_MS, recheck: SUBMIT_RECHECK_MS },
}).createMachine({
  id: 'submission',
  description: 'Submits one attempt, and tells the student the outcome even if they have left.',
  meta: {
    guards: {
      hasConflict: 'The student has yet to choose between two answers.',
      isFinished: 'The platform says that the attempt has ended.',
      wasSent: 'The submit that seemed to fail did go out, so it may have arrived late.',
      mustRetry: 'Time is up, the page is still open, and the student is not shut out.',
      needsChoice: 'Another device changed an answer, and the student is here to choose.',
      isOutcomeUnknown: 'Neither the submit nor the check got an answer from the platform.',
    },
  },
  context: ({ input }) => ({
    ...input,
    isPageOpen: true,
    isTimeUp: false,
    sent: null,
    failure: null,
  }),
  on: {
    'page.opened': { actions: 'notePage' },
    'page.left': { actions: 'notePage' },
    // Whatever became of the last submit, another may follow.
    'submit.confirmed': { target: '.underWay', actions: 'begin' },
    // There is no time to wait for the queue, so the submit itself carries what is unsent.
    'time.up': { target: '.underWay.finishing', actions: 'begin' },
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing has been submitted.',
      on: { 'submit.confirmed': { target: 'underWay', actions: 'begin' } },
    },

    underWay: {
      description: 'The answers are locked until the outcome is known.',
      on: {
        'page.opened': { actions: ['notePage', 'emitUnderWay'] },
        'submit.confirmed': {},
        'attempt.ended': { target: 'submitted', actions: 'reconcileAnswers' },
      },
      initial: 'flushing',
      states: {
        flushing: {
          description: 'Waits until every answer has been saved.',
          entry: 'flushQueue',
          invoke: { src: 'watchQueue', input: wholeContext },
          on: {
            'queue.emptied': [
              { guard: 'hasConflict', target: '#conflicted' },
              { target: 'finishing' },
            ],
            'save.failed': { target: '#failed', actions: 'keepFailure' },
            'submit.cancelled': '#cancelled',
            'page.left': {
              target: '#cancelled',
              actions: ['notePage', 'notifyNotSubmitted'],
            },
          },
        },
        finishing: {
          description: 'The submit is on its way, with the answers that were on screen.',
          entry: ['takeAnswers', 'pauseQueue'],
          // Only the reply can vouch for the answers of a quiz that hides its review.
          on: { 'attempt.ended': {} },
          invoke: {
            src: 'finishAttempt',
            input: wholeContext,
            onDone: [
              { guard: 'isFinished', target: '#submitted', actions: 'reconcileAnswers' },
              { target: '#reopened' },
            ],
            onError: [
              {
                guard: 'mustRetry',
                target: 'retrying',
                actions: ['keepFailure', 'reportConflicts'],
              },
              { guard: 'needsChoice', target: '#conflicted', actions: 'reportConflicts' },
              { target: 'verifying', actions: ['keepFailure', 'reportConflicts'] },
            ],
          },
        },
        retrying: {
          description: 'Time is up, so a submit that failed is sent again.',
          entry: 'resumeQueue',
          after: { retry: 'finishing' },
          on: {
            'page.left': { target: 'verifying', actions: 'notePage' },
          },
        },
        verifying: {
          description:
            'Only the reply may have been lost, so it asks whether the attempt has ended.',
          invoke: {
            src: 'readAttempt',
            input: wholeContext,
            onDone: [
              { guard: 'isFinished', target: '#submitted', actions: 'reconcileAnswers' },
              { target: '#failed' },
            ],
            onError: [
              { guard: 'isOutcomeUnknown', target: '#unconfirmed' },
              { target: '#failed', actions: 'refetch' },
            ],
          },
        },
      },
    },

    submitted: {
      id: 'submitted',
      description: 'The attempt has ended. It is a success only with the answers on screen.',
      entry: ['resumeQueue', 'announceEnd'],
    },
    cancelled: {
      id: 'cancelled',
      description: 'The student backed out, or left, before anything was sent.',
      entry: 'emitCancelled',
    },
    conflicted: {
      id: 'conflicted',
      description: 'The student must first choose between two answers.',
      entry: ['resumeQueue', 'emitConflicted'],
    },
    reopened: {
      id: 'reopened',
      description: 'Time only seemed to be up, so the student goes on answering.',
      entry: ['resumeQueue', 'announceMoreTime', 'emitReopened'],
    },
    failed: {
      id: 'failed',
      description: 'The attempt was not submitted, and the student has been told why.',
      entry: ['resumeQueue', 'notifyFailure', 'emitFailed'],
      on: { 'attempt.ended': { guard: 'wasSent', target: 'submitted' } },
    },
    unconfirmed: {
      id: 'unconfirmed',
      description: 'Nobody knows yet whether the submit arrived.',
      entry: ['resumeQueue', 'notifyUnconfirmed', 'emitFailed'],
      on: { 'attempt.ended': 'submitted' },
      initial: 'waiting',
      states: {
        waiting: { description: 'Waits to ask again.', after: { recheck: 'verifying' } },
        verifying: {
          description: 'Asks again whether the attempt has ended.',
          invoke: {
            src: 'readAttempt',
            input: wholeContext,
            onDone: [
              { guard: 'isFinished', target: '#submitted', actions: 'reconcileAnswers' },
              { target: '#failed' },
            ],
            onError: [{ guard: 'isOutcomeUnknown', target: 'waiting' }, { target: '#failed' }],
          },
        },
      },
    },
  },
});

export type SubmissionActor = ActorRefFrom<typeof submissionMachine>;
