import { ended, runs, type Model } from '../support/model';

export default {
  starts: [{ input: { remaining: 61_000 } }],
  events: [61_000, 60_000, 0].map((remaining) => ({
    type: 'clock.read',
    remaining,
    isFetching: false,
  })),
  distinguish: ({ remaining }) => remaining,
  states: {
    loading: runs('watchClock'),
    running: runs('watchClock'),
    verifying: runs('watchClock'),
    // A leap to zero ends nothing until the server has been asked.
    expired: (seen) => (!seen.isSettled || ended(seen)) && seen.context.remaining <= 5000,
  },
} satisfies Model;
