import { assertEvent, assign, setup, type ActorRefFrom } from 'xstate';
import { MAX_REVIEWS_AT_ONCE } from '#contract/constants';
import type { PracticeReview } from '#contract/study';
import { LONGEST_RETRY_MS } from '../domain/constants';
import { actionEffect, callbackEffect, outputOf, promiseEffect } from './effects';

interface Context {
  userId: string;
  unsent: PracticeReview[];
}

const except = (reviews: PracticeReview[], others: PracticeReview[]) =>
  reviews.filter((review) => !others.some(({ id }) => id === review.id));

const nextBatch = ({ context }: { context: Context }) =>
  context.unsent.slice(0, MAX_REVIEWS_AT_ONCE);

export const reviewSyncMachine = setup({
  types: {
    input: {} as { userId: string },
    context: {} as Context,
    events: {} as
      | { type: 'review.made'; review: PracticeReview }
      | { type: 'storage.read'; stored: PracticeReview[] }
      | { type: 'network.returned' },
  },
  actors: {
    sendReviews: promiseEffect<PracticeReview[], PracticeReview[]>(),
    /** Reports what is stored now, what other tabs store later, and the network's return. */
    watchDevice: callbackEffect<{ userId: string }>(),
  },
  guards: { hasUnsent: ({ context }) => context.unsent.length > 0 },
  delays: { retry: LONGEST_RETRY_MS },
  actions: {
    add: assign(({ context: { unsent }, event }) => {
      assertEvent(event, ['review.made', 'storage.read']);
      const added = 'review' in event ? [event.review] : event.stored;
      return { unsent: [...unsent, ...except(added, unsent)] };
    }),
    removeSent: assign({
      unsent: ({ context, event }) => except(context.unsent, outputOf(event) as PracticeReview[]),
    }),
    store: actionEffect(),
    forgetSent: actionEffect(),
  },
}).createMachine({
  id: 'reviewSync',
  description: 'Sends practice results. Each has an id, so sending one twice is harmless.',
  meta: { guards: { hasUnsent: 'A result is waiting to be sent.' } },
  context: ({ input }) => ({ ...input, unsent: [] }),
  invoke: { src: 'watchDevice', input: ({ context }) => ({ userId: context.userId }) },
  on: { 'review.made': { actions: ['store', 'add'] }, 'storage.read': { actions: 'add' } },
  initial: 'idle',
  states: {
    idle: { description: 'Nothing is waiting.', always: { guard: 'hasUnsent', target: 'sending' } },
    sending: {
      description: 'A batch of results is on its way.',
      invoke: {
        src: 'sendReviews',
        input: nextBatch,
        onDone: { target: 'idle', actions: ['forgetSent', 'removeSent'] },
        onError: 'waiting',
      },
    },
    waiting: {
      description: 'Sending failed, and the results stay on the device.',
      after: { retry: 'sending' },
      on: { 'network.returned': 'sending' },
    },
  },
});

export type ReviewSyncActor = ActorRefFrom<typeof reviewSyncMachine>;
