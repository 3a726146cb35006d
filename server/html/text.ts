import { parse } from 'node-html-parser';
import { memoise } from './memoise';

const escapes: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => escapes[character] ?? character);
}

const WORD_BREAKING_TAG = /<\/?(p|div|br|li|tr|td|th|h\d)\b/gi;
const onOneLine = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
const textOf = memoise((html) =>
  onOneLine(parse(html.replace(WORD_BREAKING_TAG, ' $&')).textContent),
);

/** The words of some HTML, on one line. */
export function htmlToText(html: string): string {
  return /[<&]/.test(html) ? textOf(html) : onOneLine(html);
}
