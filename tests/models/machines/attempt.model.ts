import { anAttempt, aReview } from '../../support/app/builders';
import {
  all,
  done,
  ended,
  failed,
  refused,
  runs,
  tagged,
  unreachable,
  type Model,
} from '../support/model';

const watchers = ['watchAttempt', 'watchClock'];
const submitWatchers = [...watchers, 'watchSubmit'];
const submitting = tagged('answering', 'dialog', 'submitting');

export default {
  events: [
    { type: 'attempt.received', attempt: anAttempt() },
    { type: 'attempt.received', attempt: aReview() },
    { type: 'attempt.failed', failure: unreachable },
    { type: 'attempt.failed', failure: refused('attempt_refused') },
    { type: 'attempt.failed', failure: refused('activity_unavailable') },
    { type: 'answer.changed', slot: 1, answer: { chosen: 'radial' } },
    {
      type: 'reaction.clicked',
      target: { questionId: 'question1', profile: null },
      reaction: 'liked',
    },
    { type: 'time.low', remaining: 60_000 },
    { type: 'time.up' },
    { type: 'save.refused' },
    { type: 'reload.requested' },
    { type: 'submit.requested' },
    { type: 'submit.confirmed' },
    { type: 'submit.cancelled' },
    done('flushAnswers'),
    failed('flushAnswers', unreachable),
    done('finishAttempt', aReview()),
    done('finishAttempt', anAttempt()),
    failed('finishAttempt', refused('stale_answer')),
    failed('finishAttempt', refused('attempt_closed')),
    failed('finishAttempt', unreachable),
  ],
  distinguish: ({ hasSubmitted }) => hasSubmitted,
  states: {
    'opening.loading': all(tagged(), runs('watchAttempt')),
    'opening.failed': ({ context }) => context.failure !== null,
    open: ({ context }) => context.quizId === 'quiz1',
    'open.inProgress': all(tagged('answering'), runs(...watchers)),
    'open.confirming': all(tagged('answering', 'dialog'), runs(...watchers)),
    'open.submitting.flushing': all(submitting, runs(...submitWatchers, 'flushAnswers')),
    'open.submitting.finishing': all(submitting, runs(...submitWatchers, 'finishAttempt')),
    'open.timeUp.finishing': all(tagged('timeUp'), runs(...submitWatchers, 'finishAttempt')),
    'open.timeUp.waiting': all(tagged('timeUp'), runs(...submitWatchers)),
    finished: all(tagged(), runs('watchAttempt')),
    denied: ended,
  },
} satisfies Model;
