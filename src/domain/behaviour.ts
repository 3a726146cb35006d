import { isBlank } from '#contract/answers';
import type { Attempt, AttemptEntry, Paging, SlotAction, SlotNews } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type { Answer, Question } from '#contract/questions';
import type { CachedAttempt } from './attempt';

/** A press of Check, Try again or Redo, with what the student saw as they pressed it. */
export interface SlotRequest {
  slot: number;
  action: SlotAction;
  step: number;
  answer: Answer | null;
}

export function pagingOf(attempt: Attempt | undefined): Paging | undefined {
  return attempt?.state === AttemptState.inProgress ? attempt.paging : undefined;
}

export function pagesAfter(paging: Paging | undefined): number {
  return paging ? paging.pageCount - paging.page - 1 : 0;
}

/** Whether a slot looks as this command leaves it. */
export function showsResult({ slot, action }: SlotRequest, { data }: SlotNews): boolean {
  const { state, behaviour } = data.find((entry) => entry.slot === slot) ?? {};
  if (action !== 'check') return state !== 'checked';
  return state === 'checked' || Boolean(behaviour?.lastCheck ?? behaviour?.problem);
}

/** A slow reply may be older than what has been read since. */
export function withSlotNews(attempt: CachedAttempt, news: SlotNews): CachedAttempt {
  if (attempt.state !== AttemptState.inProgress) return attempt;
  const stepOf = ({ behaviour }: AttemptEntry) => behaviour?.step ?? 0;
  const data = attempt.data.map((entry) => {
    const fresh = news.data.find(({ slot }) => slot === entry.slot);
    return fresh && stepOf(fresh) >= stepOf(entry) ? fresh : entry;
  });
  return { ...attempt, data };
}

const NO_KEY = {
  mark: null,
  correctChoice: null,
  correctChoices: [],
  correctAnswer: null,
  displayCorrectAnswer: '',
  displayKeySentence: '',
  displayGeneralFeedback: '',
};

/** A Check that leaves its slot answerable is drawn like any other marking. */
export function shownQuestion({ question, behaviour }: AttemptEntry): Question {
  const lastCheck = behaviour?.lastCheck;
  if (!lastCheck || question.isGraded) return question;
  return { ...question, ...NO_KEY, ...lastCheck, isGraded: true };
}

export type Standing = 'notOpenYet' | 'notRightYet';

/** What can be said of a slot that has no verdict. Only an answer that fell short gets another try. */
export function standingOf({ state, behaviour, question }: AttemptEntry): Standing | undefined {
  if (state === 'notReached') return 'notOpenYet';
  const hasVerdict = question.isGraded && question.verdict !== null;
  return !hasVerdict && behaviour?.actions.includes('tryAgain') ? 'notRightYet' : undefined;
}

export type CheckObstacle = 'answer' | 'certainty' | 'conflict' | 'change';

/** What the student must see to before a Check can mark anything. */
export function obstacleToCheck(
  { behaviour }: AttemptEntry,
  answer: Answer | null,
  hasConflict: boolean,
): CheckObstacle | undefined {
  if (hasConflict) return 'conflict';
  if (isBlank(answer)) return 'answer';
  if (behaviour?.asksCertainty && !answer?.certainty) return 'certainty';
  return behaviour?.lastCheck ? 'change' : undefined;
}
