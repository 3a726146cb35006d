import { choiceLabel } from '#contract/choice-labels';
import type { ChoiceNumbering } from '#contract/questions';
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
