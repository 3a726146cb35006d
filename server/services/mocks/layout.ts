import { choicesInOrder } from '#contract/choice-labels';
import type { Choice, GradedQuestion, Part, QuestionType } from '#contract/questions';

/** A question with its words left out: enough to check an answer's form, and to keep its order. */
export interface Layout {
  type: QuestionType;
  /** In the order shown. */
  choices: Choice[];
  parts: Part[];
}

export function layoutOf(question: GradedQuestion): Layout {
  const { type, parts } = question;
  const unlabelled = <Item extends Choice>(item: Item) => ({ ...item, displayLabel: '' });
  return { type, choices: choicesInOrder(question).map(unlabelled), parts: parts.map(unlabelled) };
}

const idsOf = (items: Choice[]) => JSON.stringify(items.map(({ _id }) => _id).sort());

/** The question in its mock's order. Null if an edit has changed what can be answered. */
export function laidOut(question: GradedQuestion, layout: Layout): GradedQuestion | null {
  const { type, choices, parts } = question;
  const isSame =
    type === layout.type &&
    idsOf(choices) === idsOf(layout.choices) &&
    idsOf(parts) === idsOf(layout.parts);
  if (!isSame) return null;
  return {
    ...question,
    choiceLayout: layout.choices.map(({ _id }) => choices.findIndex((one) => one._id === _id)),
    parts: layout.parts.map((part) => ({
      ...part,
      displayLabel: parts.find(({ _id }) => _id === part._id)?.displayLabel ?? '',
    })),
  };
}
