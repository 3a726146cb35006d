import { anAttempt, aReview } from '../../support/app/builders';
import { all, done, failed, refused, rests, runs, tagged, unreachable } from '../support/model';
import type { Model } from '../support/model';

const check = { slot: 1, action: 'check', step: 0, answer: { chosen: 'radial' } };
const checked = { data: aReview().data.map((entry) => ({ ...entry, state: 'checked' })) };
const inDoubt = ({ context }) => context.failure.isOutage;

export default {
  starts: [{ input: check }],
  events: [
    { type: 'command.requested', request: check },
    { type: 'command.requested', request: { ...check, action: 'tryAgain' } },
    { type: 'queue.emptied', hasConflict: false },
    { type: 'queue.emptied', hasConflict: true },
    { type: 'save.failed', failure: unreachable },
    ...['sendCommand', 'readSlot'].flatMap((call) => [
      done(call, checked),
      done(call, anAttempt()),
      failed(call, unreachable),
      failed(call, refused('slot_changed')),
    ]),
  ],
  distinguish: ({ request, failure }) => [request.action, failure?.isOutage],
  states: {
    idle: rests,
    saving: all(runs('watchQueue'), ({ context }) => context.request.action === 'check'),
    // Only a new press clears a failure, so nothing that has failed is ever sent again.
    sending: all(runs('sendCommand'), tagged('busy'), ({ context }) => context.failure === null),
    verifying: all(runs('readSlot'), tagged('busy')),
    'unconfirmed.waiting': all(rests, inDoubt),
    'unconfirmed.verifying': all(runs('readSlot'), tagged(), inDoubt),
    shown: rests,
  },
} satisfies Model;
