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
  transitions: {
    'answerSync: answer.changed': 'stays / storeOutbox',
    'answerSync: conflict.found': 'stays / storeOutbox, cacheConfirmed, storeOutbox',
    'answerSync: conflict.settled': 'stays / storeOutbox',
    'answerSync: refusals.dismissed': 'stays / storeOutbox',
    'answerSync: attempt.ended': 'stays / storeOutbox',
    'answerSync: rest.ended': 'stays',
    'answerSync: flush.requested': 'stays',
    'answerSync: storage.read': 'stays',
    'answerSync: attempt.held': 'stays',
    'answerSync: network.changed': 'stays',
    'idle: always [hasWork]': 'saving',
    'idle: always [isOutageMoot]': 'stays',
    'idle: storage.read [isTypingElsewhere]': 'typing',
    'idle: answer.changed [isTyping]': 'typing / storeOutbox',
    'typing: after typingPause': 'idle',
    'typing: answer.changed [isTyping]': 'typing / storeOutbox',
    'typing: answer.changed [else]': 'idle / storeOutbox',
    'typing: storage.read [isTypingElsewhere]': 'typing',
    'typing: flush.requested': 'idle',
    'saving: saveAnswer done': 'answered / cacheConfirmed, storeOutbox',
    'saving: saveAnswer failed [isSentHeld]': 'idle',
    'saving: saveAnswer failed [isDisputed]':
      'answered / cacheConfirmed, storeOutbox, notifyConflict',
    'saving: saveAnswer failed [isStale]': 'answered / cacheConfirmed, storeOutbox',
    'saving: saveAnswer failed [isShutOut]':
      'answered / storeOutbox, notifyRefusal, notifyFailure, emit attempt.refused',
    'saving: saveAnswer failed [isRefused]':
      'answered / storeOutbox, notifyRefusal, notifyFailure, emit save.failed',
    'saving: saveAnswer failed [isStillBlocked]': 'answered / emit save.failed',
    'saving: saveAnswer failed [isBlocked]': 'answered / emit save.failed, notifyFailure',
    'saving: saveAnswer failed [isFirstFailure]': 'retrying / emit save.failed, notifyFailure',
    'saving: saveAnswer failed [else]': 'retrying / emit save.failed',
    'answered: always [wasTypedOver]': 'typing',
    'answered: always [else]': 'idle',
    'retrying: always [isOffline]': 'offline',
    'retrying: after backoff': 'idle',
    'retrying: flush.requested': 'idle',
    'offline: always [not isOffline]': 'idle',
    'offline: after longestRetry': 'idle',
    'offline: flush.requested': 'idle',
  },
} satisfies Model;
