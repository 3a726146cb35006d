import type { SaveState } from '../../src/domain/outbox';
import type { Outcome } from '../../src/domain/score';
import { behaviour, paging } from './behaviours';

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
  filters: { all: 'All', unanswered: 'Unanswered', flagged: 'Flagged', wrong: 'Wrong' },
  questions: 'Questions',
  noneFiltered: 'There are none.',
  timeLeft: 'Time left',
  timeLow: (duration: string) => `Time left: ${duration}.`,
  timeUp: 'Time is up. Your attempt is being submitted.',
  overdue: 'Time is up. Keep this page open until the attempt has been submitted.',
  stillSubmitting: 'Not submitted yet. Rounds keeps trying.',
  moreTime: 'You have more time, so your attempt was not submitted.',

  submitTitle: 'Submit attempt',
  submitText: 'Are you sure you want to submit this attempt?',
  submitUnanswered: (count: number) =>
    `You still have ${count} unanswered questions, are you sure you want to submit this attempt?`,
  submitted: (name = 'quiz') => `Successfully submitted attempt for ${name}.`,
  mockSubmitted: 'Your mock exam has been submitted.',
  submitUnconfirmed:
    'We cannot tell yet whether your attempt was submitted. Keep this page open and check your connection.',
  notSubmitted: 'Your attempt was not submitted. Open it and submit again.',
  abandoned: 'Time ran out before this attempt was submitted, so it has no grade.',
  endedOtherwise: 'This attempt has ended, but its answers may differ from those you saw here.',
  reviewing: (number: number) => `Reviewing attempt ${number}.`,
  noReview: "This quiz doesn't allow a review of this attempt now.",

  score: 'Score',
  outcomes: {
    right: (count: number) => `${count} right`,
    partlyRight: (count: number) => `${count} partly right`,
    wrong: (count: number) => `${count} wrong`,
    blank: (count: number) => `${count} blank`,
    awaitingMarking: (count: number) => `${count} awaiting marking`,
    notShown: (count: number) => `${count} not shown`,
  } satisfies Record<Outcome, unknown>,
  practise: 'Practise these mistakes',
  retry: 'Retry the quiz',

  result: 'Result',
  startedOn: 'Started on',
  state: 'State',
  completedOn: 'Completed on',
  timeTaken: 'Time taken',
  gradeLabel: 'Grade',

  behaviour,
  paging,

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

export const keys = {
  title: 'Keyboard shortcuts',
  enabled: 'Use these keys',
  choose: 'Pick the first to ninth choice',
  strike: 'Strike that choice out',
  next: 'Next question',
  previous: 'Previous question',
  navigator: 'Go to the navigator',
  flag: 'Flag the question',
  highlight: 'Highlight words of the question',
  help: 'Show this sheet',
};
