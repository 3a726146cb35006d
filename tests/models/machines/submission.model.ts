import { assign, createEmptyActor } from 'xstate';
import { anAttempt, aReview } from '../../support/app/builders';
import { all, done, failed, refused, rests, runs, unreachable, type Model } from '../support/model';

const takeAnswers = assign({ sent: { attempt: anAttempt(), outbox: {}, carried: [] } });
const hasFailure = ({ context }) => context.failure !== null;
const wasSent = ({ context }) => context.sent !== null;

export default {
  starts: [
    { input: { attemptId: 'attempt1', answerSync: createEmptyActor() }, actions: { takeAnswers } },
  ],
  events: [
    { type: 'submit.confirmed' },
    { type: 'submit.cancelled' },
    { type: 'time.up' },
    { type: 'page.opened' },
    { type: 'page.left' },
    { type: 'attempt.ended', attempt: aReview() },
    { type: 'queue.emptied', hasConflict: false },
    { type: 'queue.emptied', hasConflict: true },
    { type: 'save.failed', failure: unreachable },
    ...['finishAttempt', 'readAttempt'].flatMap((call) => [
      done(call, aReview()),
      done(call, anAttempt()),
      failed(call, unreachable),
      failed(call, refused('attempt_closed')),
    ]),
    failed('finishAttempt', refused('stale_answer')),
  ],
  distinguish: ({ isPageOpen, isTimeUp, sent, failure }) => [
    isPageOpen,
    isTimeUp,
    sent === null,
    failure?.isOutage,
  ],
  states: {
    idle: rests,
    cancelled: all(rests, ({ context }) => context.sent === null),
    submitted: rests,
    conflicted: rests,
    reopened: all(rests, wasSent),
    failed: all(rests, hasFailure),
    unconfirmed: ({ context }) => context.failure.isOutage,
    'unconfirmed.waiting': rests,
    'unconfirmed.verifying': runs('readAttempt'),
    'underWay.flushing': all(runs('watchQueue'), ({ context }) => !context.isTimeUp),
    'underWay.finishing': all(runs('finishAttempt'), wasSent),
    // Nothing is sent again and again with nobody there to see it.
    'underWay.retrying': ({ context }) => context.isTimeUp && context.isPageOpen,
    'underWay.verifying': all(runs('readAttempt'), wasSent, hasFailure),
  },
} satisfies Model;
