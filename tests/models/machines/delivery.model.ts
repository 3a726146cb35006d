import { done, failed, refused, rests, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'requested' },
    { type: 'connected' },
    { type: 'cancelled' },
    done('sendFile', 'Sent.'),
    failed('sendFile', refused('telegram_not_linked')),
    failed('sendFile', unreachable),
  ],
  states: {
    idle: rests,
    'sending.justBegun': runs('sendFile'),
    'sending.slow': runs('sendFile'),
    sent: rests,
    connecting: rests,
  },
} satisfies Model;
