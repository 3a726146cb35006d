import { anUnsent } from '../../support/app/builders';
import { all, done, failed, refused, rests, runs, unreachable, type Model } from '../support/model';

const picked = [anUnsent()];
const typed = [anUnsent({ answer: { written: 'Radial' } })];
const hasFailed = all(rests, ({ context }) => context.failures > 0);

export default {
  events: [
    ...[picked, typed, []].map((unsent) => ({ type: 'outbox.changed', unsent, changed: unsent })),
    { type: 'flush.requested' },
    { type: 'submit.started' },
    { type: 'submit.ended' },
    done('saveAnswer', { slot: 1, revision: 1 }),
    failed('saveAnswer', refused('invalid_answer')),
    failed('saveAnswer', refused('attempt_overdue')),
    failed('saveAnswer', unreachable),
  ],
  distinguish: ({ unsent, failures }) => [unsent.length, failures > 0],
  states: {
    // No answer that could be sent is ever left lying.
    'active.idle': ({ context, isSettled }) => !isSettled || context.unsent.length === 0,
    'active.typing': rests,
    'active.saving': all(runs('saveAnswer'), ({ context }) => context.sent !== null),
    'active.retrying': (seen) => !seen.isSettled || hasFailed(seen),
    blocked: rests,
    submitting: rests,
  },
} satisfies Model;
