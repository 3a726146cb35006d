import { all, done, failed, runs, unreachable, type Model } from '../support/model';

const review = { id: 'review1' };
const hasUnsent = ({ context }) => context.unsent.length > 0;

export default {
  starts: [{ input: [] }, { input: [review] }],
  events: [
    { type: 'review.made', review },
    { type: 'network.returned' },
    done('sendReviews', [review]),
    failed('sendReviews', unreachable),
  ],
  distinguish: ({ unsent }) => Math.min(unsent.length, 2),
  states: {
    idle: (seen) => !seen.isSettled || !hasUnsent(seen),
    sending: all(runs('sendReviews'), hasUnsent),
    waiting: all(runs('watchNetwork'), hasUnsent),
  },
} satisfies Model;
