/** Asks a reviewed question again, and marks the new answer from its review. For both ends. */

import {
  judge,
  judgeParts,
  knownCredit,
  pickedIds,
  readAnswer,
  repeatsReviewed,
  repeatsReviewedPart,
  toAnswerFields,
  traitsOf,
  valueIn,
} from './answers';
import { dependsOnOrder, keepsOrder } from './choice-order';
import type { Answer, GradedQuestion, OpenQuestion, Part, Verdict } from './questions';

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(Math.floor(random() * (result.length + 1)), 0, item);
  return result;
}

export function shuffleChoices(question: GradedQuestion, random: () => number): GradedQuestion {
  const { type, choices, choiceLayout, parts } = question;
  if (traitsOf(type).isNeverShuffled || keepsOrder(question)) return question;
  const layout = shuffled(choiceLayout, random);
  function shufflePart(part: Part): Part {
    const labelOf = (id: string) => choices.find(({ _id }) => _id === id)?.displayLabel ?? '';
    const namesOthers = part.control && dependsOnOrder(part.choices.map(labelOf), []);
    return namesOthers ? part : { ...part, choices: shuffled(part.choices, random) };
  }
  return {
    ...question,
    choiceLayout: type === 'ordering' ? unsolved(question, layout) : layout,
    parts: parts.map(shufflePart),
  };
}

/** Turns an order until it is not the key and, with three items or more, not the student's old answer. */
function unsolved({ choices, key, ordered }: GradedQuestion, layout: number[]): number[] {
  const differs = (order: number[], ids?: string[]) =>
    order.some((index, place) => choices[index]?._id !== ids?.[place]);
  const turns = layout
    .map((_, by) => [...layout.slice(by), ...layout.slice(0, by)])
    .filter((order) => differs(order, key?.ordered));
  return turns.find((order) => differs(order, ordered)) ?? turns[0] ?? layout;
}

/** The question as it is asked. A card draws no key for one that is not graded. */
export function asAsked(question: GradedQuestion, number: number): OpenQuestion {
  return { ...question, number: String(number), isGraded: false };
}

export interface Marking {
  verdict: Verdict;
  /** The share of the mark, from 0 to 1. */
  credit: number;
}

/** Null where only a person can tell. Parts count alike, unless the platform marked this answer. */
export function markAnswer(question: GradedQuestion, answer: Answer | null): Marking | null {
  const verdict = judge(question, answer);
  if (verdict !== 'partial' || !answer) {
    return verdict && { verdict, credit: Number(verdict === 'correct') };
  }
  const { mark, maxMark } = question;
  if (mark !== null && maxMark && repeatsReviewed(question, answer)) {
    return { verdict, credit: Math.max(0, mark / maxMark) };
  }
  const parts = Object.values(judgeParts(question, answer));
  const earned = parts.reduce(
    (sum, one) => sum + (one === 'partial' ? 0.5 : Number(one === 'correct')),
    0,
  );
  return { verdict, credit: knownCredit(question, answer) ?? (earned / parts.length || 0.5) };
}

/** The author's words on these picks. Of several boxes, each line names its own. */
function feedbackOn({ choices, choiceReviews }: GradedQuestion, ids: string[], areBoxes: boolean) {
  const lines = choices.flatMap(({ _id, displayLabel }) => {
    const html = ids.includes(_id) && choiceReviews?.[_id]?.displayFeedback;
    if (!html) return [];
    return areBoxes ? `<li>${displayLabel}: ${html}</li>` : html;
  });
  return areBoxes && lines.length > 0 ? `<ul>${lines.join('')}</ul>` : lines.join('');
}

/** The question once answered. The author's words on the old answer fit only that answer. */
export function asChecked(
  question: GradedQuestion,
  number: number,
  answer: Answer | null,
  verdict: Verdict | null,
): GradedQuestion {
  const given = answer ?? readAnswer(question.type);
  return {
    ...question,
    ...toAnswerFields(given),
    partReviews: reviewParts(question, given, verdict),
    number: String(number),
    verdict,
    mark: null,
    displayFeedback: repeatsReviewed(question, answer)
      ? question.displayFeedback
      : feedbackOn(question, pickedIds(answer), question.type === 'multiselect'),
  };
}

/** Where the student has said that the whole is right, so are the parts that the key left open. */
function reviewParts(question: GradedQuestion, answer: Answer | null, whole: Verdict | null) {
  const verdicts = judgeParts(question, answer);
  const reviews = Object.keys({ ...question.partReviews, ...verdicts }).map((id) => {
    const old = question.partReviews?.[id];
    const isRepeat = repeatsReviewedPart(question, answer, id);
    const verdict = verdicts[id] ?? (whole === 'correct' ? whole : null);
    const held = valueIn('filled', answer)[id] ?? '';
    const displayFeedback = isRepeat
      ? old?.displayFeedback
      : feedbackOn(question, [held].flat(), Array.isArray(held)) || undefined;
    const { displayCorrectAnswer } = old ?? {};
    return [id, { verdict, displayCorrectAnswer, displayFeedback }] as const;
  });
  return Object.fromEntries(reviews);
}
