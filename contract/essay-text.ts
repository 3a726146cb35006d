/** An essay's HTML, as both ends clean, compare and count it. No zod here: the app imports it. */

import { PICTURE_ATTRIBUTE } from './constants';

/** Holds the address of a picture on another site, which is kept in the essay and never loaded. */
export const OUTSIDE_SOURCE = 'data-outside-src';

/** Wider than what course text may hold, since all of it is written back to Moodle. */
export const ESSAY_TAGS = `p div span br hr h1 h2 h3 h4 h5 h6 blockquote pre code ul ol li dl dt dd
  a img figure figcaption b strong i em u s strike del ins mark small sub sup abbr bdi q table
  caption colgroup col thead tbody tfoot tr th td`.split(/\s+/);
export const ESSAY_ATTRIBUTES = [
  ...'dir lang style title href src alt width height border colspan rowspan scope'.split(' '),
  ...['start', 'type', PICTURE_ATTRIBUTE, OUTSIDE_SOURCE],
];

const KEPT_STYLE =
  /^(color|background-color|direction|width|height|list-style-type|vertical-align|(font|text)-[\w-]+|(border|padding)[\w-]*|margin-(left|right))\s*:[\w\s#%.,()'"-]+$/i;

/** The declarations that only format text: none loads anything, or places it on the page. */
export function keptStyles(style: string): string {
  const declarations = style.split(';').map((one) => one.trim());
  return declarations.filter((one) => KEPT_STYLE.test(one) && !/url|image/i.test(one)).join('; ');
}

const SIGNS = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: '\u00a0' };
const TAG = /<\/?[a-z][^<>]*>/gi;

export function paragraphOf(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return text && `<p>${escaped.replaceAll('"', '&quot;').replace(/\r\n?|\n/g, '<br>')}</p>`;
}

/** The words alone, with a line for each break, item and row. */
export function textOf(html: string): string {
  return html
    .replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space))
    .replace(/(<br\s*\/?>)?<\/(p|div|h\d)> ?/gi, '\n\n')
    .replace(/<br\s*\/?>|<\/(li|tr)>/gi, '\n')
    .replace(TAG, '')
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (_, name: keyof typeof SIGNS) => SIGNS[name])
    .trim();
}

export function isUnformatted(html: string): boolean {
  return !/<(?!\/?(p|br)\b)/i.test(html);
}

const MARKS = /^(b|i|u|s|sub|sup|ul|ol|li|tr|td|th|h\d|hr|img|blockquote|pre)$/;
const SYNONYMS = new Map(Object.entries({ strong: 'b', em: 'i', ins: 'u', strike: 's', del: 's' }));

/**
 * The words and the formatting that carries meaning. It is the same however an editor, or Moodle's
 * filters in a review, have spelt the markup, and for plain paragraphs it is their text.
 */
export function printOf(html: string): string {
  const marked = html.replace(TAG, (tag) => {
    const [, slash = '', spelt = ''] = /^<(\/?)(\w+)/.exec(tag.toLowerCase()) ?? [];
    const name = SYNONYMS.get(spelt) ?? spelt;
    const picture = new RegExp(`${PICTURE_ATTRIBUTE}="[^"]*/([^"/]*)"`).exec(tag)?.[1] ?? '';
    return MARKS.test(name) ? `\uE000${slash}${name}${picture}\uE001` : tag;
  });
  if (marked === html) return textOf(html);
  const text = textOf(marked).replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
  // An editor leaves empty formatting where the cursor has been.
  return text
    .replace(/\uE000(b|i|u|s|sub|sup)\uE001\uE000\/\1\uE001/g, '')
    .replace(/\s?(\uE000[^\uE000\uE001]*\uE001)\s?/g, '$1')
    .trim();
}

/** As Moodle counts them: a dash parts two words, and so does the edge of a cell. */
export function countWords(html: string): number {
  const words = textOf(html.replace(/<\/t[dh]>/gi, ' ')).split(/[\p{Z}\p{Cc}—–]+/u);
  return words.filter(Boolean).length;
}
