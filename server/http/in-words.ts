import { GAP, GAP_ATTRIBUTE } from '#contract/constants';
import { labelsOf } from '#contract/kinds/kind';
import type { GradedQuestion, Part, Question, Verdict } from '#contract/questions';
import { BLANK, escapeHtml } from '../html/text';

/** A question as plain course text, for a client that cannot draw its type. */

/** Moodle's own words, which such a client has always been sent. */
const VERDICTS: Partial<Record<Verdict, string>> = {
  correct: 'Correct',
  partial: 'Partially correct',
  incorrect: 'Incorrect',
};

const listOf = (tag: 'ul' | 'ol', items: string[]) =>
  items.length > 0 ? `<${tag}>${items.map((item) => `<li>${item}</li>`).join('')}</${tag}>` : '';

export function stemInWords(question: Question): string {
  const { type, displayText, displayPicture = '', parts, choices, choiceLayout } = question;
  const listed = (ids: string[]) =>
    listOf(
      'ul',
      ids.map((id) => labelsOf([id], question)),
    );
  const stem = displayText.replace(GAP, (gap) => {
    const part = parts.find(({ _id }) => gap.includes(`${GAP_ATTRIBUTE}="${_id}"`));
    const isGroup = part?.control === 'radios' || part?.control === 'checkboxes';
    return isGroup ? listed(part.choices) : BLANK;
  });
  const items = type === 'ordering' ? choiceLayout.flatMap((at) => choices[at]?._id ?? []) : [];
  return stem + displayPicture + listed(items);
}

/** What was given in each part of a cloze, and all that the review says of it. */
export function clozeReviewInWords(question: GradedQuestion) {
  const { type, parts, partReviews = {}, displayFeedback } = question;
  if (type !== 'cloze') return {};
  const items = parts.flatMap((part) => {
    const { verdict, marks, displayFeedback, displayCorrectAnswer } = partReviews[part._id] ?? {};
    const lines = [
      verdict && VERDICTS[verdict],
      displayFeedback,
      displayCorrectAnswer && `The correct answer is: ${displayCorrectAnswer}`,
      marks && `Mark ${marks.earned} out of ${marks.outOf}`,
    ].filter(Boolean);
    if (lines.length === 0) return [];
    return `<strong>${givenIn(part, question) || BLANK}</strong>: ${lines.join('<br>')}`;
  });
  const listsKey = Object.values(partReviews).some((review) => review.displayCorrectAnswer);
  return {
    displayFeedback: listOf('ol', items) + displayFeedback,
    ...(listsKey && { correctAnswer: null, displayCorrectAnswer: '' }),
  };
}

function givenIn({ _id, choices }: Part, question: Question): string {
  const held = [question.filled?.[_id] ?? []].flat();
  return choices.length > 0 ? labelsOf(held, question) : escapeHtml(held.join().trim());
}
