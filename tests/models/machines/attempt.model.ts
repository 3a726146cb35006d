import { anAttempt, aReview } from '../../support/app/builders';
import { all, done, ended, refused, runs, tagged, unreachable, type Model } from '../support/model';

const always = ['submissionLink', 'watchAttempt'];
const onPage = (page) => anAttempt(undefined, { paging: { page, pageCount: 3 } });

export default {
  events: [
    { type: 'attempt.received', attempt: anAttempt() },
    { type: 'attempt.received', attempt: aReview() },
    { type: 'attempt.received', attempt: onPage(1) },
    { type: 'attempt.failed', failure: unreachable },
    { type: 'attempt.failed', failure: refused('attempt_refused') },
    { type: 'attempt.failed', failure: refused('activity_unavailable') },
    { type: 'answer.changed', slot: 1, answer: { chosen: 'radial' } },
    {
      type: 'reaction.clicked',
      target: { questionId: 'question1', profile: null },
      reaction: 'like',
    },
    { type: 'command.requested', request: { slot: 1, action: 'redo', step: 1, answer: null } },
    { type: 'turn.requested' },
    done('pageTurn'),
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
  distinguish: ({ page }) => page,
  states: {
    'opening.loading': all(tagged(), runs(...always)),
    'opening.failed': ({ context }) => context.failure !== null,
    open: ({ running, context }) =>
      [...always, 'deadline'].every((actor) => running.includes(actor)) &&
      context.quizId === 'quiz1',
    'open.inProgress': tagged('answering'),
    'open.turning': all(tagged('answering'), ({ running }) => running.includes('pageTurn')),
    'open.confirming': tagged('answering', 'dialog'),
    'open.submitting': tagged('answering', 'dialog', 'submitting'),
    'open.timeUp': tagged('timeUp'),
    finished: all(tagged(), runs(...always)),
    denied: ended,
  },
} satisfies Model;
