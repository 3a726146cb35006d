import { assertEvent, fromCallback, fromPromise } from 'xstate';
import type { PracticeReview } from '#contract/study';
import { refresh } from '../../api/refresh';
import { outputOf } from '../../machines/effects';
import { reviewSyncMachine } from '../../machines/review-sync.machine';
import { listen } from '../listen';
import { withAnswers } from '../../domain/study/set-aside';
import { readSetAside, writeSetAside } from '../../storage/set-aside';
import {
  forgetReview,
  readUnsentReviews,
  reviewKey,
  storeReview,
} from '../../storage/unsent-reviews';
import type { Tools } from '../tools';

export function provideReviewSync({ api, queryClient }: Tools) {
  return reviewSyncMachine.provide({
    actors: {
      sendReviews: fromPromise(({ input }) => api.recordReviews(input).then(() => input)),
      watchDevice: fromCallback(({ input: { userId }, sendBack }) => {
        const reportStored = () =>
          sendBack({ type: 'storage.read', stored: readUnsentReviews(userId) });
        reportStored();
        const stops = [
          listen('online', () => sendBack({ type: 'network.returned' })),
          listen(
            'storage',
            ({ key, newValue }) => key?.startsWith(reviewKey(userId)) && newValue && reportStored(),
          ),
        ];
        return () => stops.forEach((stop) => stop());
      }),
    },
    actions: {
      store({ context, event }) {
        assertEvent(event, 'review.made');
        storeReview(context.userId, event.review);
      },
      forgetSent({ context: { userId }, event }) {
        const sent = outputOf(event) as PracticeReview[];
        // A queue that was cached before now still has these as due.
        writeSetAside(userId, withAnswers(readSetAside(userId), sent, Date.now()));
        for (const review of sent) forgetReview(userId, review);
        for (const name of ['due', 'offline']) {
          refresh(queryClient, { queryKey: ['study', name] });
        }
      },
    },
  });
}
