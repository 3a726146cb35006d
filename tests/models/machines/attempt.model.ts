import { anAttempt, aReview } from '../../support/app/builders';
import { all, ended, refused, runs, tagged, unreachable, type Model } from '../support/model';

const always = ['submissionLink', 'watchAttempt'];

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
      reaction: 'like',
    },
    { type: 'time.up' },
    { type: 'save.refused' },
    { type: 'reload.requested' },
    { type: 'submit.requested' },
    { type: 'submit.confirmed' },
    { type: 'submit.cancelled' },
    ...['underWay', 'cancelled', 'conflicted', 'failed', 'reopened'].map((news) => ({
      type: `submission.${news}`,
    })),
  ],
  states: {
    'opening.loading': all(tagged(), runs(...always)),
    'opening.failed': ({ context }) => context.failure !== null,
    open: all(runs(...always, 'deadline'), ({ context }) => context.quizId === 'quiz1'),
    'open.inProgress': tagged('answering'),
    'open.confirming': tagged('answering', 'dialog'),
    'open.submitting': tagged('answering', 'dialog', 'submitting'),
    'open.timeUp': tagged('timeUp'),
    finished: all(tagged(), runs(...always)),
    denied: ended,
  },
} satisfies Model;
