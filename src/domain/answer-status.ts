import { isBlank, reviewedVerdict } from '#contract/answers';
import type { Answer, Question } from '#contract/questions';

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
} as const;
export type AnswerStatus = (typeof AnswerStatus)[keyof typeof AnswerStatus];

/** What a colour means. Each has a palette in the theme. */
export type Tone = 'primary' | 'success' | 'danger' | 'warning' | 'neutral';

const statusOfVerdict = {
  correct: AnswerStatus.correct,
  partial: AnswerStatus.partial,
  incorrect: AnswerStatus.incorrect,
  unanswered: AnswerStatus.notAnswered,
  manual: AnswerStatus.manual,
} as const;

export function answerStatus(question: Question, answer: Answer | null): AnswerStatus {
  if (!question.isGraded) {
    return isBlank(answer) ? AnswerStatus.notYetAnswered : AnswerStatus.saved;
  }
  const verdict = reviewedVerdict(question, answer);
  return verdict ? statusOfVerdict[verdict] : AnswerStatus.unavailable;
}

export function toneOf(status: AnswerStatus): Tone {
  if (status === AnswerStatus.correct) return 'success';
  if (status === AnswerStatus.incorrect) return 'danger';
  return status <= AnswerStatus.saved ? 'primary' : 'warning';
}
