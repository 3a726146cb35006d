import type { Answer, Choice, Question } from '#contract/questions';
import { MAX_LETTERED_CHOICES } from './constants';

export function choicesInOrder({ choices, choiceLayout }: Question): Choice[] {
  return choiceLayout.flatMap((index) => choices[index] ?? []);
}

/** a, b, c... Past z a choice gets its number, so that it can still be told apart. */
export function choiceLetter(index: number): string {
  if (index < MAX_LETTERED_CHOICES) return String.fromCharCode('a'.charCodeAt(0) + index);
  console.error(`Only ${MAX_LETTERED_CHOICES} choices can have a letter; got number ${index + 1}.`);
  return String(index + 1);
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
