import type { SlotAction } from '#contract/attempts';
import type { Certainty } from '#contract/questions';
import type { CheckObstacle } from '../../src/domain/behaviour';

export const behaviour = {
  actions: {
    check: 'Check',
    tryAgain: 'Try again',
    redo: 'Redo question',
  } satisfies Record<SlotAction, string>,
  obstacles: {
    answer: 'Answer first.',
    certainty: 'Say how sure you are first.',
    conflict: 'Choose which answer to keep first.',
    change: 'Change your answer to check again.',
  } satisfies Record<CheckObstacle, string>,
  checked: 'Checked',
  triesLeft: (count: number) => (count === 1 ? '1 try left' : `${count} tries left`),
  hint: 'Hint',
  marking: 'Marking',
  lastMarking: 'Your last check',
  blocked: 'This question opens once you have finished the one before it.',
  notRightYet: 'Not right yet',
  notOpenYet: 'Not open yet',

  unconfirmed:
    'We cannot tell yet whether that went through. Rounds keeps looking, and will not send it again.',
  changed: 'This question changed elsewhere before your tap arrived. Look at it again.',
  nothingNew: 'Checked. The platform has nothing new to say about this answer.',
  notDone: {
    check: (reason: string) => `Your answer was not checked: ${reason}`,
    tryAgain: (reason: string) => `Could not start another try: ${reason}`,
    redo: (reason: string) => `Could not restart the question: ${reason}`,
  } satisfies Record<SlotAction, unknown>,

  howSure: 'How sure are you?',
  certainties: { 1: 'Unsure', 2: 'Fairly sure', 3: 'Very sure' } satisfies Record<
    Certainty,
    string
  >,
  certainty: (level: string) => `Certainty: ${level}`,
  ifRight: 'Right',
  ifWrong: 'Wrong',
};

export const paging = {
  position: (page: number, count: number) => `Page ${page} of ${count}`,
  next: 'Next page',
  noWayBack: 'You cannot come back to this page.',
  leaveTitle: 'Leave this page for good?',
  leaveText: 'You will not be able to see or change its answers again.',
  unanswered: (count: number) =>
    count === 1 ? '1 question here is unanswered.' : `${count} questions here are unanswered.`,
  stay: 'Stay here',
  notTurned: (reason: string) => `Could not move on to the next page: ${reason}`,
  stillTurning: 'Rounds keeps trying to move on. Your answers are saved.',
  notSaved: 'Your answers must be saved before you move on.',
  movedOn: (page: number) => `This attempt has moved on to page ${page}.`,
  unseen: (count: number) =>
    count === 1
      ? 'You have not seen the last page. If you submit now, it stays unanswered.'
      : `You have not seen the last ${count} pages. If you submit now, they stay unanswered.`,

  partialTitle: 'This is only part of the review',
  partialText: (count: number) =>
    `Moodle leaves out ${count === 1 ? '1 question' : `${count} questions`} of this attempt here. The grade is for the whole quiz.`,
  wholeReview: 'See the whole review in Moodle',
};
