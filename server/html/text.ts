import { parse } from 'node-html-parser';
import { memoise } from './memoise';

const escapes: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => escapes[character] ?? character);
}

const WORD_BREAKING_TAG = /<\/?(p|div|br|li|tr|td|th|h\d)\b/gi;
const textOf = memoise((html) => parse(html.replace(WORD_BREAKING_TAG, ' $&')).textContent);

/** The words of some HTML, on one line. */
export function htmlToText(html: string): string {
  const text = /[<&]/.test(html) ? textOf(html) : html;
  return text.replace(/\s+/g, ' ').trim();
}
