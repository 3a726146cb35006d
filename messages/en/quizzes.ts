import type { AttemptStatus } from '#contract/attempts';
import type { FollowedRule, UnsupportedRule } from '#contract/quizzes';

export const quiz = {
  start: 'Start New Attempt',
  continue: 'Continue Last Attempt',
  retryMistakes: 'Retry my mistakes',
  retryHint: 'Retrying starts a new attempt with your right answers already filled in.',
  summary: 'Summary of your previous attempts:',
  attempt: 'Attempt',
  state: 'State',
  gradeOutOf: (max: string) => `Grade /${max}`,
  review: 'Review',
  noReview: 'Not permitted',
  noGrade: 'No grade yet',
  best: 'Highest',
  highest: (grade: string, max: string) => `Highest Grade: ${grade}/${max}`,
  neverAttempted: "You've never attempted this quiz before",
  statuses: {
    inProgress: 'In Progress',
    overdue: 'Overdue',
    finished: 'Finished',
    abandoned: 'Never submitted',
  } satisfies Record<AttemptStatus, string>,

  questionCount: (count: number) => (count === 1 ? '1 question' : `${count} questions`),
  partsElsewhere: 'Some of its questions can be answered only in Moodle. Each has a link there.',
  timeIsUp: "This attempt's time is up, so its answers can no longer change.",
  timeLimit: (duration: string) => `Time limit: ${duration}`,
  attemptLimit: (count: number) => `Attempts allowed: ${count}`,
  opens: (date: string) => `Opens: ${date}`,
  closes: (date: string) => `Closes: ${date}`,
  refusals: {
    notOpen: 'This quiz is not open yet.',
    closed: 'This quiz has closed.',
    noAttemptsLeft: 'You have used all of your attempts at this quiz.',
  },
  penalty: (share: string) => `A wrong choice costs up to ${share} of its marks`,
  needsPassword: 'Needs a password',
  password: 'Quiz password',
  startTitle: 'Start attempt',
  startConfirm: 'Start',
  timerWarning: (duration: string) =>
    `You have ${duration}. The timer can't be paused, and your answers are submitted when it ends.`,
  followedRules: {
    sequential: {
      title: 'One page at a time',
      text: 'There is no way back: once you leave a page, you cannot see or change its answers.',
    },
    immediateFeedback: {
      title: 'Checked as you go',
      text: 'Press Check to have an answer marked at once. A check counts, and a wrong one can cost marks.',
    },
    certainty: {
      title: 'Say how sure you are',
      text: 'The surer you are, the more a right answer earns and the more a wrong one costs.',
    },
  } satisfies Record<FollowedRule, unknown>,

  onlyInMoodle: 'Take this quiz in Moodle',
  openInMoodle: 'Open in Moodle',
  unsupportedRules: {
    sequential: 'Its questions must be answered in order, with no way back.',
    immediateFeedback: 'It checks each answer as you go.',
    network: 'It can be taken only from certain networks.',
    secureWindow: 'It must run in a secure window.',
    safeExamBrowser: 'It needs Safe Exam Browser.',
    other: "It has a rule that only Moodle's own pages can follow.",
  } satisfies Record<UnsupportedRule, string>,
};
