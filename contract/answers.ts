/** What an answer means, for both ends. No zod here: the app imports this file at run time. */

import type { Answer, AnswerFields, GradedQuestion, QuestionType } from './questions';

/** The field that answers each type. Null for a type that takes no answer here. */
export const answerFieldOf = {
  multichoice: 'chosen',
  truefalse: 'chosen',
  shortanswer: 'written',
  numerical: 'written',
  essay: 'written',
  multiselect: 'selected',
  match: 'placed',
  gapselect: 'placed',
  description: null,
  unsupported: null,
} as const satisfies Record<QuestionType, keyof AnswerFields | null>;

/** The answer that `fields` hold for a question of this type; blank if they hold none. */
export function readAnswer(type: QuestionType, fields: Partial<AnswerFields> = {}): Answer | null {
  switch (answerFieldOf[type]) {
    case 'chosen':
      return { chosen: fields.chosen ?? null };
    case 'written':
      return { written: fields.written ?? '' };
    case 'selected':
      return { selected: fields.selected ?? [] };
    case 'placed':
      return { placed: fields.placed ?? {} };
    case null:
      return null;
  }
}

export function toAnswerFields(answer: Answer | null): AnswerFields {
  const fields = { chosen: null, written: null, ...answer };
  return { ...fields, written: fields.written === '' ? null : fields.written };
}

export function isBlank(answer: Answer | null): boolean {
  if (!answer) return true;
  if ('chosen' in answer) return answer.chosen === null;
  if ('written' in answer) return answer.written.trim() === '';
  if ('selected' in answer) return answer.selected.length === 0;
  return Object.keys(answer.placed).length === 0;
}

export function isSameAnswer(first: Answer | null, second: Answer | null): boolean {
  return fingerprint(first) === fingerprint(second);
}

function fingerprint(answer: Answer | null): string | null {
  if (!answer || isBlank(answer)) return null;
  if ('chosen' in answer) return answer.chosen;
  // Platforms trim text and rewrite line ends, which does not make it another answer.
  if ('written' in answer) return answer.written.replaceAll('\r\n', '\n').trim();
  const picks = 'selected' in answer ? answer.selected : Object.entries(answer.placed).map(String);
  return JSON.stringify([...picks].sort());
}

export function isKeyShown(question: GradedQuestion): boolean {
  const { correctChoice, correctAnswer, displayCorrectAnswer, displayKeySentence } = question;
  return [correctChoice, correctAnswer, displayCorrectAnswer, displayKeySentence].some(Boolean);
}
