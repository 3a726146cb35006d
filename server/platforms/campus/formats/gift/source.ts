import { COMMON_TAG, TEX } from '../markup';

/**
 * Some GIFT text beside a mask of the same length, in which whatever is escaped, or inside TeX or an
 * HTML tag, is blanked out. Syntax is looked for in the mask, and words are taken from the text.
 */
export interface Source {
  text: string;
  mask: string;
}

const ESCAPE = /\\[\\~=#{}:n]/;
const LITERAL = new RegExp(`${ESCAPE.source}|${TEX.source}|${COMMON_TAG.source}`, 'gi');
const ESCAPE_OR_TEX = new RegExp(`${ESCAPE.source}|(${TEX.source})`, 'g');

export function toSource(text: string): Source {
  return { text, mask: text.replace(LITERAL, (literal) => '_'.repeat(literal.length)) };
}

export function slice({ text, mask }: Source, start: number, end?: number): Source {
  return { text: text.slice(start, end), mask: mask.slice(start, end) };
}

export function trim(source: Source): Source {
  const { text } = source;
  return slice(source, text.length - text.trimStart().length, text.trimEnd().length);
}

/** What comes before the first `separator`, and after it if there is one. */
export function cut(source: Source, separator: string): [Source, Source | undefined] {
  const at = source.mask.indexOf(separator);
  if (at < 0) return [source, undefined];
  return [slice(source, 0, at), slice(source, at + separator.length)];
}

export function unescape(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(ESCAPE_OR_TEX, (found, tex?: string) => {
    // In TeX, `\n` begins a command such as `\neq`, and `\\` ends a row.
    if (tex) return tex.replace(/\\\\|\\([~=#{}:])/g, (pair, escaped?: string) => escaped ?? pair);
    return found === '\\n' ? '\n' : found.slice(1);
  });
}
