import { randomInt } from 'node:crypto';
import type { Choice, ChoiceReviews } from '#contract/questions';
import { digest } from '../../../security/digest';
import { MAX_CHOICES } from '../limits';
import { ContentError } from '../problems';
import type { Outcome } from './question-type';

export interface OptionDraft extends Outcome {
  html: string;
}

/** A choice with what it earns. */
export interface Option extends OptionDraft {
  id: string;
}

/** Ids follow from the text alone, so they say nothing of the author's order or the key. */
export function withIds<Item extends { html: string }>(items: Item[]): (Item & { id: string })[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const repeats = seen.get(item.html) ?? 0;
    seen.set(item.html, repeats + 1);
    return { ...item, id: digest('choice', item.html, String(repeats)) };
  });
}

export function toOptions(drafts: OptionDraft[]): Option[] {
  if (drafts.length < 2) {
    throw new ContentError('It needs at least two choices.', undefined, 'too_few_choices');
  }
  if (drafts.length > MAX_CHOICES) {
    throw new ContentError(`It has ${drafts.length} choices. The limit is ${MAX_CHOICES}.`);
  }
  if (drafts.some(({ html }) => html === '')) {
    throw new ContentError('A choice is empty.', undefined, 'empty_choice');
  }
  return withIds(drafts);
}

export function toChoice({ id, html }: { id: string; html: string }): Choice {
  return { _id: id, displayLabel: html };
}

/** The choices of which there is more to say than the key says. Undefined if there are none. */
export function reviewChoices(options: Option[]): ChoiceReviews | undefined {
  const reviews = options
    .filter(({ credit, feedbackHtml }) => feedbackHtml || (credit !== 0 && credit !== 1))
    .map(
      ({ id, credit, feedbackHtml }) => [id, { credit, displayFeedback: feedbackHtml }] as const,
    );
  return reviews.length > 0 ? Object.fromEntries(reviews) : undefined;
}

export function requireFullCredit(outcomes: Outcome[]): void {
  if (outcomes.some(({ credit }) => credit === 1)) return;
  throw new ContentError('No answer is marked as fully right.', undefined, 'no_key');
}

export function shuffled<Item>(items: Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(randomInt(result.length + 1), 0, item);
  return result;
}

/** A key in words, with a numbered line for each part. */
export function listOfKeys(lines: string[]): string {
  return `<ol>${lines.map((html) => `<li>${html}</li>`).join('')}</ol>`;
}
