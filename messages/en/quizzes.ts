import type { AttemptStatus } from '#contract/attempts';
import type { UnsupportedRule } from '#contract/catalogue';
import type { Reaction } from '#contract/reactions';
import { AnswerStatus } from '../../src/domain/answer-status';
import type { SaveState } from '../../src/domain/outbox';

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

  timeLimit: (duration: string) => `Time limit: ${duration}`,
  attemptLimit: (count: number) => `Attempts allowed: ${count}`,
  opens: (date: string) => `Opens: ${date}`,
  closes: (date: string) => `Closes: ${date}`,
  refusals: {
    notOpen: 'This quiz is not open yet.',
    closed: 'This quiz has closed.',
    noAttemptsLeft: 'You have used all of your attempts at this quiz.',
  },
  needsPassword: 'Needs a password',
  password: 'Quiz password',
  startTitle: 'Start attempt',
  startConfirm: 'Start',
  timerWarning: (duration: string) =>
    `You have ${duration}. The timer can't be paused, and your answers are submitted when it ends.`,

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

export const attempt = {
  untitled: 'Quiz',
  back: 'Back To Quiz',
  submit: 'Submit',
  returnTo: (name = 'quiz') => `Return to ${name}`,
  navigation: 'Navigation',
  summary: 'Summary',
  submitAttempt: 'Submit Attempt',
  grade: (grade: string) => `Grade: ${grade}`,
  backToQuiz: 'Back to Quiz',
  progress: (answered: number, total: number) => `${answered} of ${total} answered`,
  filter: 'Show',
  filters: { all: 'All', unanswered: 'Unanswered', flagged: 'Flagged' },
  noneFiltered: 'There are none.',
  timeLeft: 'Time left',
  timeLow: (duration: string) => `Time left: ${duration}.`,
  timeUp: 'Time is up. Your attempt is being submitted.',
  overdue: 'Time is up. Keep this page open until the attempt has been submitted.',
  moreTime: 'You have more time, so your attempt was not submitted.',

  submitTitle: 'Submit attempt',
  submitText: 'Are you sure you want to submit this attempt?',
  submitUnanswered: (count: number) =>
    `You still have ${count} unanswered questions, are you sure you want to submit this attempt?`,
  submitted: (name = 'quiz') => `Successfully submitted attempt for ${name}.`,
  submitUnconfirmed:
    'We cannot tell yet whether your attempt was submitted. Keep this page open and check your connection.',
  notSubmitted: 'Your attempt was not submitted. Open it and submit again.',
  abandoned: 'Time ran out before this attempt was submitted, so it has no grade.',
  endedOtherwise: 'This attempt has ended, but its answers may differ from those you saw here.',
  reviewing: (number: number) => `Reviewing attempt ${number}.`,
  noReview: "This quiz doesn't allow a review of this attempt now.",

  result: 'Result',
  startedOn: 'Started on',
  state: 'State',
  completedOn: 'Completed on',
  timeTaken: 'Time taken',
  gradeLabel: 'Grade',

  saveStates: {
    saved: 'Saved',
    saving: 'Saving...',
    deviceOnly: 'On this device only',
    conflict: 'Choose an answer',
    refused: 'Not recorded',
  } satisfies Record<SaveState, string>,
  conflict: 'This question was answered differently on another tab or device.',
  conflictFound:
    'Some questions were answered differently elsewhere. Choose which answers to keep.',
  conflictSides: { mine: 'Here', theirs: 'Elsewhere' },
  keep: { mine: 'Keep mine', theirs: 'Use the other' },
  storageFull: "This device can't store answers. Keep this page open until each one shows Saved.",
  blank: 'No answer',
  unrecorded: 'These answers were not recorded',
  unrecordedText: 'The platform never confirmed them, so do not count on them for your grade.',
  dismiss: 'Dismiss',
};

export const question = {
  title: (number: string) => `Question ${number}`,
  information: 'Information',
  informationMark: 'i',
  withStatus: (title: string, status: string) => `${title}: ${status}`,
  marks: (mark: string, max: string) => `${mark}/${max}`,
  statuses: {
    [AnswerStatus.notYetAnswered]: 'Not yet answered',
    [AnswerStatus.saved]: 'Answer saved',
    [AnswerStatus.notAnswered]: 'Not answered',
    [AnswerStatus.incorrect]: 'Incorrect',
    [AnswerStatus.correct]: 'Correct',
    [AnswerStatus.partial]: 'Partially correct',
    [AnswerStatus.manual]: 'Needs manual grading',
    [AnswerStatus.unavailable]: 'Answer unavailable',
  } satisfies Record<AnswerStatus, string>,
  answered: 'Answered',

  selectOne: 'Select one:',
  selectSeveral: 'Select one or more:',
  flagged: (label: string) => `${label}, flagged`,
  strikeOut: (letter: string) => `Strike out ${letter}`,
  rightChoice: 'Right answer',
  wrongChoice: 'Wrong answer',
  clearChoice: 'Clear my choice',
  answer: 'Answer:',
  choose: 'Choose...',
  gap: (number: number) => `Gap ${number}`,
  answerInMoodle: 'Answer this in Moodle',
  needsNewerApp: 'This question needs a newer version of Rounds. Any answer you gave it is kept.',
  seeInMoodle: 'See this in Moodle',

  correctAnswer: 'The correct answer is:',
  unknown: 'Unknown',
  notAvailable: 'Not available...',
  feedback: "Author's feedback",
  classPicks: (students: number) => `What ${students} students picked at their first try`,
  ask: 'Ask ChatGPT',
  explanation: 'AI explanation',
  thinking: 'Thinking...',
  aiNotice: 'Written by AI, which can be wrong. Check it against your course material.',

  comment: 'Comment',
  noComments: 'Comments are not available yet...',
  reactions: {
    flag: 'Flag',
    like: 'Like',
    dislike: 'Dislike',
    report: 'Report',
  } satisfies Record<Reaction, string>,
};

export const keys = {
  title: 'Keyboard shortcuts',
  enabled: 'Use these keys',
  choose: 'Pick the first to ninth choice',
  strike: 'Strike that choice out',
  next: 'Next question',
  previous: 'Previous question',
  flag: 'Flag the question',
  help: 'Show this sheet',
};
