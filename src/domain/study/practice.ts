import { isBlank, isSameAnswer, readAnswer, toAnswerFields } from '#contract/answers';
import { keepsOrder } from '#contract/choice-order';
import type { Answer, GradedQuestion, OpenQuestion, Verdict } from '#contract/questions';
import { pickedIds } from '../choices';

export const PRACTICE_COUNTS = [5, 10, 20, 50, 100];
export const USUAL_PRACTICE_COUNT = 10;

function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(Math.floor(random() * (result.length + 1)), 0, item);
  return result;
}

export function shuffleChoices(question: GradedQuestion, random: () => number): GradedQuestion {
  const { type, choiceLayout, parts } = question;
  if (type === 'truefalse' || keepsOrder(question)) return question;
  return {
    ...question,
    choiceLayout: shuffled(choiceLayout, random),
    parts: parts.map((part) => ({ ...part, choices: shuffled(part.choices, random) })),
  };
}

function repeatsReviewed(question: GradedQuestion, answer: Answer | null): boolean {
  return !isBlank(answer) && isSameAnswer(answer, readAnswer(question.type, question));
}

/**
 * The verdict on a practice answer, or null where only the student can tell: the platform may
 * accept other spellings and nearby numbers, and it words the key of a match as a sentence.
 */
export function judge(question: GradedQuestion, answer: Answer | null): Verdict | null {
  const { verdict, correctChoices, correctAnswer, type } = question;
  if (!answer || isBlank(answer)) return 'unanswered';
  const isGraded = verdict === 'correct' || verdict === 'partial' || verdict === 'incorrect';
  if (isGraded && repeatsReviewed(question, answer)) return verdict;
  if ('written' in answer) return answer.written.trim() === correctAnswer ? 'correct' : null;
  if ('placed' in answer || correctChoices.length === 0) return null;

  const picked = pickedIds(answer);
  const hits = picked.filter((id) => correctChoices.includes(id)).length;
  if (hits === 0) return 'incorrect';
  const isWhole = hits === picked.length && hits === correctChoices.length;
  return isWhole || type !== 'multiselect' ? 'correct' : 'partial';
}

/** The question as it is asked. A card draws no key for one that is not graded. */
export function asAsked(question: GradedQuestion, number: number): OpenQuestion {
  return { ...question, number: String(number), isGraded: false };
}

/** The question once answered. The author's words on the old answer fit only that answer. */
export function asChecked(
  question: GradedQuestion,
  number: number,
  answer: Answer | null,
  verdict: Verdict | null,
): GradedQuestion {
  return {
    ...question,
    ...toAnswerFields(answer),
    number: String(number),
    verdict,
    mark: null,
    displayFeedback: repeatsReviewed(question, answer) ? question.displayFeedback : '',
  };
}
