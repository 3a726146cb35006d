import { isBlank, isComplete, reviewedVerdict } from '#contract/answers';
import type { Answer, Question, Verdict } from '#contract/questions';

export const AnswerStatus = {
  notYetAnswered: -1,
  saved: 0,
  notAnswered: 1,
  incorrect: 2,
  correct: 3,
  partial: 4,
  /** Graded, but waiting for a teacher. */
  manual: 5,
  /** Graded, but the platform shows neither a verdict nor a key. */
  unavailable: 6,
  /** Not graded, with some rows or gaps filled and others empty. It counts as unanswered. */
  incomplete: 7,
} as const;
export type AnswerStatus = (typeof AnswerStatus)[keyof typeof AnswerStatus];

/** What a colour means. Each has a palette in the theme. */
export type Tone = 'primary' | 'success' | 'danger' | 'warning' | 'neutral';

export const statusOfVerdict = {
  correct: AnswerStatus.correct,
  partial: AnswerStatus.partial,
  incorrect: AnswerStatus.incorrect,
  unanswered: AnswerStatus.notAnswered,
  manual: AnswerStatus.manual,
} as const satisfies Record<Verdict, AnswerStatus>;

export function answerStatus(question: Question, answer: Answer | null): AnswerStatus {
  if (!question.isGraded) {
    if (isBlank(answer)) return AnswerStatus.notYetAnswered;
    return isComplete(question, answer) ? AnswerStatus.saved : AnswerStatus.incomplete;
  }
  const verdict = reviewedVerdict(question, answer);
  return verdict ? statusOfVerdict[verdict] : AnswerStatus.unavailable;
}

/** Whether a question that can still be answered is waiting for all or part of its answer. */
export function awaitsAnswer(status: AnswerStatus | null): boolean {
  return status === AnswerStatus.notYetAnswered || status === AnswerStatus.incomplete;
}

export function toneOf(status: AnswerStatus): Tone {
  if (status === AnswerStatus.correct) return 'success';
  if (status === AnswerStatus.incorrect) return 'danger';
  return status === AnswerStatus.saved || awaitsAnswer(status) ? 'primary' : 'warning';
}
