import { all, done, failed, rests, runs, tagged, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'requested', action: { type: 'withdrawLink', id: 'link' } },
    { type: 'confirmed' },
    { type: 'closed' },
    done('act', null),
    done('act', { password: 'new' }),
    failed('act', unreachable),
  ],
  states: {
    idle: all(rests, ({ context }) => context.password === null),
    confirming: all(runs(), tagged('asking')),
    acting: all(runs('act'), tagged('asking')),
    showingPassword: all(rests, ({ context }) => context.password === 'new'),
  },
} satisfies Model;
