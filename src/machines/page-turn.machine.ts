import { assign, setup } from 'xstate';
import type { CachedAttempt } from '../domain/attempt';
import { pagingOf } from '../domain/behaviour';
import { SUBMIT_RETRY_MS } from '../domain/constants';
import { failureIn, type Failure } from '../domain/failure';
import type { UnsentAnswer } from '../domain/outbox';
import { actionEffect, attemptIn, callbackEffect, promiseEffect } from './effects';
import type { QueueNews } from './submission.machine';

export interface PageTurnContext {
  /** The page to leave. The server leaves no other, so a turn is safe to repeat. */
  page: number;
  /** The page's answers as the student saw them. */
  carried: UnsentAnswer[];
  /** Why the last try failed. */
  failure: Failure | null;
}

export const pageTurnMachine = setup({
  types: {
    input: {} as { page: number },
    context: {} as PageTurnContext,
    events: {} as { type: 'turn.confirmed' | 'turn.cancelled' } | QueueNews,
    tags: {} as 'busy',
  },
  actors: {
    watchQueue: callbackEffect(),
    turnPage: promiseEffect<CachedAttempt, PageTurnContext>(),
  },
  guards: {
    hasConflict: ({ event }) => event.type === 'queue.emptied' && event.hasConflict,
    hasMovedOn: ({ context, event }) => pagingOf(attemptIn(event))?.page !== context.page,
    needsChoice: ({ event }) => failureIn(event).is('stale_answer'),
    mayWorkLater: ({ event }) => failureIn(event).isOutage || failureIn(event).is('attempt_busy'),
  },
  actions: {
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    forgetFailure: assign({ failure: null }),
    flushQueue: actionEffect(),
    /** Assigns `carried`. */
    takeAnswers: actionEffect(),
    reportConflicts: actionEffect(),
    showConflict: actionEffect(),
    showPage: actionEffect(),
    refetch: actionEffect(),
    notifyFailure: actionEffect(),
  },
  delays: { retry: SUBMIT_RETRY_MS },
}).createMachine({
  id: 'pageTurn',
  description: "Leaves a sequential attempt's page for good, once its answers are safe.",
  meta: {
    guards: {
      hasConflict: 'The student has yet to choose between two answers.',
      hasMovedOn: 'The platform has left the page.',
      needsChoice: 'Another device changed an answer on this page.',
      mayWorkLater: 'The network or the platform failed, so the page may or may not have turned.',
    },
  },
  context: ({ input }) => ({ ...input, carried: [], failure: null }),
  initial: 'confirming',
  states: {
    confirming: {
      description: 'A dialog warns that there is no way back.',
      on: {
        'turn.confirmed': { target: 'saving', actions: 'forgetFailure' },
        'turn.cancelled': 'stayed',
      },
    },
    saving: {
      description: "Waits until the platform has confirmed the page's answers.",
      tags: 'busy',
      entry: 'flushQueue',
      invoke: { src: 'watchQueue' },
      on: {
        'queue.emptied': [
          { guard: 'hasConflict', target: 'stayed', actions: 'showConflict' },
          { target: 'sending', actions: 'takeAnswers' },
        ],
        'save.failed': { target: 'confirming', actions: 'keepFailure' },
        'turn.cancelled': 'stayed',
      },
    },
    sending: {
      description: 'The turn is on its way, with the answers that were on screen.',
      tags: 'busy',
      invoke: {
        src: 'turnPage',
        input: ({ context }) => context,
        onDone: [
          { guard: 'hasMovedOn', target: 'turned', actions: 'showPage' },
          { target: 'stayed', actions: 'notifyFailure' },
        ],
        onError: [
          { guard: 'needsChoice', target: 'stayed', actions: ['reportConflicts', 'showConflict'] },
          { guard: 'mayWorkLater', target: 'retrying', actions: 'keepFailure' },
          { target: 'stayed', actions: ['notifyFailure', 'refetch'] },
        ],
      },
    },
    retrying: {
      description: 'The dialog says what failed, and the same turn is sent again.',
      tags: 'busy',
      after: { retry: 'sending' },
      on: { 'turn.cancelled': { target: 'stayed', actions: 'refetch' } },
    },
    turned: { description: 'The next page is about to show, which ends this actor.', tags: 'busy' },
    stayed: { description: 'The student is back on the same page.', type: 'final' },
  },
});
