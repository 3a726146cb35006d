import { isKeyShown, readAnswer } from '#contract/answers';
import type { Question } from '#contract/questions';
import { AnswerStatus, answerStatus } from './answer-status';
import type { SlotSummary } from './slots';

export const statusOfOutcome = {
  right: AnswerStatus.correct,
  partlyRight: AnswerStatus.partial,
  wrong: AnswerStatus.incorrect,
  blank: AnswerStatus.notAnswered,
  awaitingMarking: AnswerStatus.manual,
  notShown: AnswerStatus.unavailable,
} as const;
export type Outcome = keyof typeof statusOfOutcome;

export interface OutcomeCount {
  outcome: Outcome;
  count: number;
}

const USUAL: Outcome[] = ['right', 'wrong', 'blank'];

/** Only what the platform shows: where it keeps a verdict back, "0 wrong" might be untrue. */
export function countOutcomes(slots: SlotSummary[]): OutcomeCount[] {
  const counts = (Object.keys(statusOfOutcome) as Outcome[]).map((outcome) => ({
    outcome,
    count: slots.filter(({ status }) => status === statusOfOutcome[outcome]).length,
  }));
  const present = counts.filter(({ count }) => count > 0);
  if (present.every(({ outcome }) => outcome === 'notShown')) return [];
  if (present.some(({ outcome }) => outcome === 'notShown')) return present;
  return counts.filter(({ outcome, count }) => count > 0 || USUAL.includes(outcome));
}

/** From 0 to 1. A grade that is short of full marks is never rounded up to them. */
export function shareOf(grade: number, maxGrade: number): number | undefined {
  if (maxGrade <= 0) return undefined;
  return grade < maxGrade ? Math.min(grade / maxGrade, 0.99) : grade / maxGrade;
}

const MISSED: AnswerStatus[] = [
  AnswerStatus.incorrect,
  AnswerStatus.partial,
  AnswerStatus.notAnswered,
];

/** Practice needs a key to check an answer against. */
export function isMistakeToPractise(question: Question): boolean {
  if (!question.isGraded || !isKeyShown(question)) return false;
  return MISSED.includes(answerStatus(question, readAnswer(question.type, question)));
}
