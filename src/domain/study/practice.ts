import { repeatsReviewed, toAnswerFields, traitsOf } from '#contract/answers';
import { keepsOrder } from '#contract/choice-order';
import type { Answer, GradedQuestion, OpenQuestion, Verdict } from '#contract/questions';

export const PRACTICE_COUNTS = [5, 10, 20, 50, 100];
export const USUAL_PRACTICE_COUNT = 10;

function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(Math.floor(random() * (result.length + 1)), 0, item);
  return result;
}

export function shuffleChoices(question: GradedQuestion, random: () => number): GradedQuestion {
  const { type, choiceLayout, parts } = question;
  if (traitsOf(type).isNeverShuffled || keepsOrder(question)) return question;
  return {
    ...question,
    choiceLayout: shuffled(choiceLayout, random),
    parts: parts.map((part) => ({ ...part, choices: shuffled(part.choices, random) })),
  };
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
