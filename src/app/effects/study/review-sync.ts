import { fromCallback, fromPromise } from 'xstate';
import { refresh } from '../../../api/refresh';
import { reviewSyncMachine } from '../../../machines/review-sync.machine';
import { listen } from '../../listen';
import { setAside } from '../../storage/set-aside';
import { forgetReview, storeReview } from '../../storage/unsent-reviews';
import type { StudyTools } from './tools';

export function provideReviewSync({ study, queryClient, userId }: StudyTools) {
  return reviewSyncMachine.provide({
    actors: {
      sendReviews: fromPromise(({ input }) => study.recordReviews(input).then(() => input)),
      watchNetwork: fromCallback(({ sendBack }) =>
        listen('online', () => sendBack({ type: 'network.returned' })),
      ),
    },
    actions: {
      store: (_, review) => storeReview(userId, review),
      forget(_, sent) {
        // Any copy of the queue that was made before now still has these as due.
        const questionIds = sent.map(({ question }) => question);
        setAside(userId, 'questions', questionIds);
        for (const review of sent) forgetReview(userId, review);
        for (const name of ['due', 'offline']) {
          refresh(queryClient, { queryKey: ['study', name] });
        }
      },
    },
  });
}
