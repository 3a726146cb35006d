import { choiceLabel } from '#contract/choice-labels';
import type { Answer, ChoiceNumbering, Question } from '#contract/questions';
import { MAX_LETTERED_CHOICES } from './constants';

/** a, b, c... or the question's own labels. Past z a choice gets its number. */
export function choiceLetter(index: number, numbering: ChoiceNumbering = 'abc'): string {
  if (index >= MAX_LETTERED_CHOICES && numbering !== '123' && numbering !== 'none') {
    console.error(
      `Only ${MAX_LETTERED_CHOICES} choices can have a letter; got number ${index + 1}.`,
    );
  }
  return choiceLabel(index, numbering);
}

export function pickedIds(answer: Answer | null): string[] {
  if (answer && 'chosen' in answer) return answer.chosen === null ? [] : [answer.chosen];
  return answer && 'selected' in answer ? answer.selected : [];
}

export function textToHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** An answer in words, as HTML, for showing away from its controls. Empty if it is blank. */
export function answerHtml(question: Question, answer: Answer): string {
  if ('written' in answer) return textToHtml(answer.written);
  const ids =
    'placed' in answer
      ? question.parts.flatMap((part) => answer.placed[part._id] ?? [])
      : pickedIds(answer);
  return ids
    .flatMap((id) => question.choices.find((choice) => choice._id === id)?.displayLabel ?? [])
    .join('; ');
}
