import { isSendable } from '../../../src/domain/outbox';
import { anUnsent, aReview } from '../../support/app/builders';
import { all, refused, runs, unreachable, type Model } from '../support/model';

const sent = anUnsent();
const { attemptId } = sent;
const theirs = { slot: 1, revision: 1, answer: { chosen: 'ulnar' }, writeId: null };
const stale = (conflict) => refused('stale_answer', { conflicts: [conflict] });
const sendable = ({ context }) => Object.values(context.outbox).filter(isSendable);

export default {
  starts: [{ input: { userId: 'salma-id' } }],
  events: [
    { type: 'answer.changed', change: sent },
    { type: 'conflict.resolved', unsent: sent, keep: 'mine' },
    { type: 'refusals.dismissed', refused: [] },
    { type: 'save.confirmed', sent, revision: 1 },
    { type: 'save.conflicted', sent, failure: stale(theirs) },
    { type: 'save.conflicted', sent, failure: stale({ ...theirs, answer: sent.answer }) },
    { type: 'save.refused', sent, failure: refused('invalid_answer') },
    { type: 'save.blocked', sent, failure: refused('attempt_overdue'), failures: 1 },
    { type: 'save.blocked', sent, failure: refused('attempt_overdue'), failures: 2 },
    { type: 'save.interrupted', sent, failure: unreachable },
    { type: 'flush.requested', attemptId },
    { type: 'submit.started', attemptId },
    { type: 'submit.ended', attemptId },
    { type: 'conflict.found', seen: sent, conflict: theirs },
    { type: 'slots.closed', overtaken: [sent] },
    { type: 'attempt.ended', attempt: aReview() },
    { type: 'answer.confirmed', confirmed: { ...theirs, attemptId } },
    { type: 'storage.read', stored: [sent] },
    { type: 'storage.failed' },
    { type: 'network.returned' },
  ],
  distinguish: ({ outbox }) =>
    Object.values(outbox).map(({ conflict, isRefused }) => [!conflict, isRefused]),
  states: {
    // Every answer that could be sent has a queue to send it.
    '': all(runs('watchDevice'), (seen) =>
      sendable(seen).every((unsent) => unsent.attemptId in seen.context.queues),
    ),
    connected: runs('watchDevice'),
    outage: (seen) => !seen.isSettled || sendable(seen).length > 0,
  },
} satisfies Model;
