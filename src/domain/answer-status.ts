import { isBlank, isKeyShown } from '#contract/answers';
import type { Answer, GradedQuestion, Question } from '#contract/questions';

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

/** The platform's verdict where it gave one, else whether the answer equals the key. */
export function answerStatus(question: Question, answer: Answer | null): AnswerStatus {
  if (!question.isGraded) {
    return isBlank(answer) ? AnswerStatus.notYetAnswered : AnswerStatus.saved;
  }
  if (question.verdict) return statusOfVerdict[question.verdict];
  if (!answer) return AnswerStatus.unavailable;
  if (isBlank(answer))
    return isKeyShown(question) ? AnswerStatus.notAnswered : AnswerStatus.unavailable;
  const matches = equalsKey(question, answer);
  if (matches === null) return AnswerStatus.unavailable;
  return matches ? AnswerStatus.correct : AnswerStatus.incorrect;
}

/** Null where equality cannot tell, as with a number that has a tolerance. */
function equalsKey(question: GradedQuestion, answer: Answer): boolean | null {
  if ('chosen' in answer && question.correctChoice !== null) {
    return answer.chosen === question.correctChoice;
  }
  if ('written' in answer && question.type === 'shortanswer' && question.correctAnswer !== null) {
    return answer.written === question.correctAnswer;
  }
  return null;
}

export function toneOf(status: AnswerStatus): Tone {
  if (status === AnswerStatus.correct) return 'success';
  if (status === AnswerStatus.incorrect) return 'danger';
  return status <= AnswerStatus.saved ? 'primary' : 'warning';
}
