import type { HighlightChange } from './annotations';

/** Words in one stem. */
export const MAX_HIGHLIGHTS = 2000;
export const MAX_WORD_KEY_LENGTH = 60;

/** A change names its words, so the changes of two devices add up and neither undoes the other. */
export function withChange(words: string[], { add, remove }: HighlightChange): string[] {
  const removed = new Set(remove);
  const kept = words.filter((word) => !removed.has(word));
  return [...new Set([...kept, ...add])].slice(-MAX_HIGHLIGHTS);
}
