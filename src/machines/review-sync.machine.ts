import { assign, setup } from 'xstate';
import { MAX_REVIEWS_AT_ONCE } from '#contract/constants';
import type { PracticeReview } from '#contract/study';
import { LONGEST_RETRY_MS } from '../domain/constants';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

/** Sends practice results. Each has an id, so one whose reply was lost is simply sent again. */
export const reviewSyncMachine = setup({
  types: {
    input: {} as PracticeReview[],
    context: {} as { unsent: PracticeReview[] },
    events: {} as { type: 'review.made'; review: PracticeReview } | { type: 'network.returned' },
  },
  actors: {
    sendReviews: promiseEffect<PracticeReview[], PracticeReview[]>(),
    watchNetwork: callbackEffect(),
  },
  guards: { hasUnsent: ({ context }) => context.unsent.length > 0 },
  delays: { retry: LONGEST_RETRY_MS },
  actions: {
    add: assign(({ context }, review: PracticeReview) => ({ unsent: [...context.unsent, review] })),
    remove: assign(({ context }, sent: PracticeReview[]) => ({
      unsent: context.unsent.filter((review) => !sent.some(({ id }) => id === review.id)),
    })),
    store: actionEffect<PracticeReview>(),
    forget: actionEffect<PracticeReview[]>(),
  },
}).createMachine({
  id: 'reviewSync',
  context: ({ input }) => ({ unsent: input }),
  on: {
    'review.made': {
      actions: [
        { type: 'store', params: ({ event }) => event.review },
        { type: 'add', params: ({ event }) => event.review },
      ],
    },
  },
  initial: 'idle',
  states: {
    idle: { always: { guard: 'hasUnsent', target: 'sending' } },
    sending: {
      invoke: {
        src: 'sendReviews',
        input: ({ context }) => context.unsent.slice(0, MAX_REVIEWS_AT_ONCE),
        onDone: {
          target: 'idle',
          actions: [
            { type: 'forget', params: ({ event }) => event.output },
            { type: 'remove', params: ({ event }) => event.output },
          ],
        },
        onError: 'waiting',
      },
    },
    waiting: {
      invoke: { src: 'watchNetwork' },
      after: { retry: 'sending' },
      on: { 'network.returned': 'sending' },
    },
  },
});
