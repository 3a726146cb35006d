import { isSendable } from '../../../src/domain/outbox';
import { anUnsent, aReview } from '../../support/app/builders';
import {
  all,
  done,
  failed,
  passes,
  refused,
  runs,
  unreachable,
  type Model,
} from '../support/model';

const picked = anUnsent();
const typed = anUnsent({ answer: { written: 'Radial' }, writeId: 'write2' });
const theirs = { slot: 1, revision: 1, answer: { chosen: 'ulnar' }, writeId: null };
const stale = (conflict) => refused('stale_answer', { conflicts: [conflict] });

export default {
  starts: [{ input: { userId: 'salma-id' } }],
  events: [
    { type: 'answer.changed', change: picked },
    { type: 'answer.changed', change: typed },
    { type: 'conflict.found', seen: picked, conflict: theirs },
    { type: 'conflict.settled', unsent: picked, keep: 'mine' },
    { type: 'refusals.dismissed', refused: [] },
    { type: 'attempt.held', attemptId: 'attempt1' },
    { type: 'attempt.held', attemptId: null },
    { type: 'attempt.ended', attempt: aReview() },
    { type: 'storage.read', stored: [picked] },
    { type: 'storage.read', stored: [typed] },
    { type: 'network.changed', isOnline: false },
    { type: 'network.changed', isOnline: true },
    { type: 'flush.requested' },
    { type: 'rest.ended', attemptId: 'attempt1' },
    done('saveAnswer', { slot: 1, revision: 1 }),
    failed('saveAnswer', stale(theirs)),
    failed('saveAnswer', stale({ ...theirs, answer: picked.answer })),
    failed('saveAnswer', refused('attempt_closed')),
    failed('saveAnswer', refused('invalid_answer')),
    failed('saveAnswer', refused('attempt_overdue')),
    failed('saveAnswer', unreachable),
  ],
  distinguish: ({ outbox, failures, resting, heldAttempt, isOnline }) => [
    Object.values(outbox).map(({ writeId, conflict, isRefused, isParked }) => [
      writeId,
      !conflict,
      isRefused,
      !isParked,
    ]),
    failures > 0,
    resting,
    heldAttempt,
    isOnline,
  ],
  states: {
    // No answer that could be sent is ever left lying.
    idle: ({ context, isSettled }) =>
      !isSettled ||
      context.heldAttempt !== null ||
      Object.values(context.outbox)
        .filter(isSendable)
        .every(({ isParked }) => isParked && context.resting.length > 0),
    typing: runs('watchDevice'),
    saving: all(runs('watchDevice', 'saveAnswer'), ({ context }) => isSendable(context.sent)),
    answered: all(passes, ({ context }) => context.failures === 0),
    retrying: ({ context, isSettled }) => context.failures > 0 && (!isSettled || context.isOnline),
    offline: ({ context, isSettled }) => !isSettled || !context.isOnline,
  },
} satisfies Model;
