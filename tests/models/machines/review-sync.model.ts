import { all, done, failed, runs, unreachable, type Model } from '../support/model';

const review = { id: 'review1' };
const hasUnsent = ({ context }) => context.unsent.length > 0;

export default {
  starts: [{ input: { userId: 'salma-id' } }],
  events: [
    { type: 'review.made', review },
    { type: 'storage.read', stored: [review] },
    { type: 'network.returned' },
    done('sendReviews', [review]),
    failed('sendReviews', unreachable),
  ],
  distinguish: ({ unsent }) => unsent.length,
  states: {
    idle: (seen) => !seen.isSettled || !hasUnsent(seen),
    sending: all(runs('watchDevice', 'sendReviews'), hasUnsent),
    waiting: all(runs('watchDevice'), hasUnsent),
  },
} satisfies Model;
