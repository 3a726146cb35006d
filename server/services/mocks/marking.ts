import { traitsOf } from '#contract/answers';
import { markAnswer, type Marking } from '#contract/practice';
import type { Answer, GradedQuestion } from '#contract/questions';

/** Whether its review shows the key as data. An essay, or a key in a sentence, needs a person. */
export function canBeMarked(question: GradedQuestion): boolean {
  const { field, isMarkedByHand } = traitsOf(question.type);
  if (!field || isMarkedByHand) return false;
  const { correctChoice, correctChoices, correctAnswer, key } = question;
  if (field === 'written') return correctAnswer !== null;
  if (field === 'marked') return key?.marked?.isWhole ?? false;
  return correctChoice !== null || correctChoices.length > 0 || key?.[field] !== undefined;
}

/**
 * Practice asks the student about an answer that the key leaves open. A mock cannot, so there it
 * earns nothing. Case counts only where the platform says that it does.
 */
export function markInMock(question: GradedQuestion, answer: Answer | null): Marking {
  const key = { ...question.key, written: { ignoreCase: true, ...question.key?.written } };
  return markAnswer({ ...question, key }, answer) ?? { verdict: 'incorrect', credit: 0 };
}
