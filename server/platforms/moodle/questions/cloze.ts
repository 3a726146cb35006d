import type { Filled, FilledKey } from '#contract/kinds/filled';
import { describeParts } from '#contract/kinds/kind';
import type { Part, PartReview } from '#contract/questions';
import { contentOf } from '../site/html';
import { findParts, type ClozePart } from './cloze-parts';
import { reviewPart } from './cloze-review';
import { gapFor, toChoice } from './controls';
import type { FieldMap, Fields, Key, MoodleQuestionType } from './question-type';

/** An empty value would pick the first choice. */
const NO_RADIO = '-1';

/** Its field map has each part's control under the part's id, and what to send under `part:choice`. */
export const cloze: MoodleQuestionType<'cloze'> = {
  read({ type, body, controls, siteUrl }) {
    const drawn = type === 'multianswer' ? findParts(controls) : [];
    if (drawn.length === 0) return null;
    const filled: Filled = {};
    const fieldMap: FieldMap = {};
    const parts = drawn.map(({ _id, control, options, held }): Part => {
      if (held !== undefined) filled[_id] = held;
      fieldMap[_id] = control;
      for (const option of options) fieldMap[`${_id}:${option._id}`] = option.sent;
      return { _id, displayLabel: '', choices: options.map((option) => option._id), control };
    });
    const choices = new Map(
      drawn.flatMap(({ options }) => options.map((one) => [one._id, toChoice(one)])),
    );
    const key = keyOf(drawn, parts, siteUrl);

    // A cloze has no stem of its own: its text and its controls are one.
    for (const { _id, frame } of drawn) frame.replaceWith(gapFor(_id));
    for (const extra of body.querySelectorAll('.outcome, .im-controls')) extra.remove();
    const stemHtml = contentOf(body).replaceAll('<p></p>', '');
    return { stemHtml, choices: [...choices.values()], parts, answer: { filled }, fieldMap, key };
  },

  write({ filled }, fieldMap) {
    const fields: Fields = {};
    for (const [key, value] of Object.entries(fieldMap)) {
      const [partId = '', choiceId] = key.split(':');
      const control = fieldMap[partId];
      const held = filled[partId] ?? '';
      if (control === 'checkboxes') {
        if (choiceId) fields[value] = [held].flat().includes(choiceId) ? '1' : '0';
      } else if (!choiceId) {
        const picked =
          fieldMap[`${partId}:${String(held)}`] ?? (control === 'radios' ? NO_RADIO : '');
        fields[`${partId}_answer`] = control === 'text' ? String(held).trim() : picked;
      }
    }
    return fields;
  },
};

function keyOf(drawn: ClozePart[], parts: Part[], siteUrl: string): Key {
  const partReviews: Record<string, PartReview> = {};
  const filled: FilledKey = {};
  for (const part of drawn) {
    const { review, key } = reviewPart(part, siteUrl) ?? {};
    if (review) partReviews[part._id] = review;
    if (key) filled[part._id] = key;
  }
  const wordsFor = ({ _id }: Part) => partReviews[_id]?.displayCorrectAnswer ?? '';
  return {
    correctAnswerHtml: describeParts({ choices: [], parts }, wordsFor),
    ...(Object.keys(filled).length > 0 && { key: { filled } }),
    ...(Object.keys(partReviews).length > 0 && { partReviews }),
  };
}
