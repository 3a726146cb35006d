import { expect } from 'vitest';
import { isBlank, isKeyShown, isSameAnswer, readAnswer, traitsOf } from '#contract/answers';
import { middleOf } from '#contract/kinds/zones';
import { escapeHtml } from '../../server/html/text';
import { byId } from '../support/moodle/some-answer';
import { readReviewPage, squeezed } from './review-page';
import { site } from './settings';

export { someAnswer } from '../support/moodle/some-answer';

const WORDS = {
  correct: 'Correct',
  partial: 'Partially correct',
  incorrect: 'Incorrect',
  unanswered: 'Not answered',
};

/** The answer that a review gives as right, if it gives a whole one. */
export function keyOf({ type, parts, correctChoice, correctChoices, correctAnswer, key = {} }) {
  if (correctChoice) return { chosen: correctChoice };
  if (correctChoices.length > 0) return { selected: correctChoices };
  if (type === 'shortanswer' || type === 'numerical') return { written: correctAnswer };
  if (key.filled) {
    const fill = ({ _id, control }) => {
      const { text, choices } = key.filled[_id];
      return text ?? (control === 'checkboxes' ? choices : choices[0]);
    };
    return { filled: byId(parts, fill) };
  }
  if (key.marked?.isWhole) {
    const marked = {};
    for (const { choice, shape } of key.marked.zones) (marked[choice] ??= []).push(middleOf(shape));
    return { marked };
  }
  return key.placed || key.ordered ? key : undefined;
}

const inLayout = ({ choices, choiceLayout }) => choiceLayout.map((index) => choices[index]._id);
/** An order that nobody touched is shown as it was dealt. */
const orderShown = (question, { ordered }) => (ordered.length > 0 ? ordered : inLayout(question));

/** An answer as the words that a page would show for it, in the page's order. */
function wordsOf(question, answer) {
  const labelOf = (id) => {
    const { displayLabel } = question.choices.find(({ _id }) => _id === id);
    return /^<img [^>]*alt="(.*?)"/.exec(displayLabel)?.[1] ?? displayLabel;
  };
  const picked = (ids, held) => ids.filter((id) => [held].flat().includes(id)).map(labelOf);
  const inParts = (held) =>
    question.parts.flatMap(({ _id, choices }) =>
      choices.length > 0 ? picked(choices, held[_id]) : escapeHtml(held[_id] ?? ''),
    );
  const words = {
    chosen: (id) => picked(inLayout(question), id),
    selected: (ids) => picked(inLayout(question), ids),
    written: (text) => [escapeHtml(text)],
    placed: inParts,
    filled: inParts,
    marked: (points) =>
      inLayout(question).flatMap((id) => (points[id] ? labelOf(id) + points[id].join(';') : [])),
    ordered: () => orderShown(question, answer).map(labelOf),
  };
  const { field } = traitsOf(question.type);
  return words[field](answer[field]).map(squeezed).filter(Boolean);
}

/** Of the rows, gaps and items that Moodle draws one tick or cross for. */
function ticksOf(question, answer) {
  if (question.type === 'dragimage' || question.type === 'quantity') return [];
  const ids = answer.ordered
    ? orderShown(question, answer)
    : question.parts
        .filter(({ control }) => control !== 'radios' && control !== 'checkboxes')
        .map(({ _id }) => _id);
  return ids.flatMap((id) => WORDS[question.partReviews?.[id]?.verdict] ?? []);
}

/** Holds both what was sent and what came back against Moodle's own review page. */
export async function compareWithPage(review, answers) {
  const page = await readReviewPage(site, review._id);
  expect(page.grade).toBe(review.grades);
  expect(page.questions).toHaveLength(review.data.length + (review.partialReview?.missing ?? 0));

  for (const { slot, update } of answers) {
    const entry = review.data.find((one) => one.slot === slot);
    const { question } = entry;
    const name = `slot ${slot}, ${question.type}`;
    const held = { ...readAnswer(question.type, entry), certainty: entry.certainty };
    expect.soft(isSameAnswer(held, update), name).toBe(true);
    const partReviews = question.parts.map(({ _id }) => question.partReviews?.[_id]);
    expect.soft(page.questions[slot - 1], name).toEqual({
      answer: wordsOf(question, update),
      certainty: update.certainty,
      mark: question.mark,
      state: WORDS[question.verdict] ?? expect.stringMatching(/Complete|Requires grading/),
      // Moodle crosses some empty parts and not others.
      ticks: isBlank(update) && !update.ordered ? expect.any(Array) : ticksOf(question, update),
      partMarks: partReviews.flatMap((part) => part?.marks?.earned ?? []),
      hasKey: isKeyShown(question),
      generalFeedback: squeezed(question.displayGeneralFeedback),
    });
  }
}
