import { Marked } from 'marked';
import { escapeHtml } from '../../../html/text';
import { MAX_HTML_DEPTH, MAX_MARKDOWN_LINES, MAX_MARKDOWN_SIGNS } from '../limits';
import { ContentError } from '../problems';

/** `moodle` is HTML in which a line break shows. */
export type Markup = 'moodle' | 'html' | 'markdown' | 'plain';

/** A `phrase`, such as a choice, is never a heading or a list. */
export type Shape = 'block' | 'phrase';

/** It ends at the next opener, so that a run of them is not searched again from each. */
const enclosed = (open: string, close: string) => `${open}(?:(?!${open}).){1,1000}?${close}`;
export const TEX = new RegExp(
  [
    enclosed(String.raw`\\\(`, String.raw`\\\)`),
    enclosed(String.raw`(?<!\\)\\\[`, String.raw`\\\]`),
    String.raw`\$\$.{1,1000}?\$\$`,
  ].join('|'),
);

const ATTRIBUTE = String.raw`\s+(?:[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)|controls|allowfullscreen|nowrap)`;
export const tagNamed = (name: string) => String.raw`<\/?(?:${name})(?:${ATTRIBUTE})*\s*\/?>`;
const COMMON_TAGS = `a abbr audio b bdi blockquote br caption center code col colgroup dd del div dl dt
  em figcaption figure font h[1-6] hr i iframe img ins li mark ol p pre s small source span strong sub
  sup table tbody td tfoot th thead tr u ul video`;

/** Stricter than a browser, so that "Na<K and Cl>Na" stays text. GIFT is split by it, and so by `TEX`. */
export const COMMON_TAG = new RegExp(tagNamed(COMMON_TAGS.split(/\s+/).join('|')), 'i');

/** Matches what is markup, and captures each sign that is not. */
export const keeping = (tag: string) => new RegExp(String.raw`${tag}|&#?\w+;|([<>&])`, 'gi');

/** What counts as markup in an author's text. */
export interface Dialect {
  strayInText: RegExp;
  strayInHtml: RegExp;
  markdown: Marked;
  withBreaks: (html: string) => string;
}

const VOID_TAG = /^(br|hr|img|col|source|input|wbr|meta|link)$/;
const MANY_TAGS = new RegExp(`^(?:[^<]*<){${MAX_HTML_DEPTH + 1}}`);
const BLOCK_TAG = /<(p|div|table|ul|ol|pre|h\d)\b/i;

const VALUELESS = String.raw`\s+(?:hidden|reversed|open|autoplay|loop|muted|playsinline|default)`;
const QUOTED = String.raw`\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*')`;
/** With one quoted attribute it is surely a tag, whatever else it has. */
const anyTagNamed = (name: string) =>
  String.raw`<\/?(?:${name})(?:(?:${ATTRIBUTE}|${VALUELESS})*\s*\/?|(?:\s+[\w:-]+)*${QUOTED}(?:"[^"<]*"|'[^'<]*'|[^"'<>])*)>`;
const EDITORS_TAGS = `${COMMON_TAGS} big details embed lang object strike summary track [ovw]:\\w+ math
  annotation semantics none m(?:[inos]|text|row|style|frac|sqrt|root|su[bp]|subsup|over|under|underover|multiscripts|prescripts|fenced|enclose|space|padded|phantom|table|t[rd])`;
const whole = (open: string, close: string) => `${open}(?:(?!${open})[^])*?${close}`;
/** Comments, Word's `<![if]>` and styles, in which no sign is a stray. */
const UNSHOWN = [
  whole('<!--', '-->'),
  whole('<style\\b', '</style>'),
  String.raw`<!\[(?:if [^<>]*|endif)\]>`,
  String.raw`<(?:\?xml|!DOCTYPE)[^<>]*>`,
].join('|');
const DRAWN = [whole('<svg\\b', '</svg>'), whole('<math\\b', '</math>')].join('|');
/** A line break inside any of these is only layout of the source. */
const LINE_BREAK = new RegExp(`${UNSHOWN}|${DRAWN}|<[^<>]*>|(\\n)`, 'gi');

const DIALECT: Dialect = {
  strayInText: keeping(`${UNSHOWN}|${DRAWN}|${anyTagNamed(EDITORS_TAGS.split(/\s+/).join('|'))}`),
  strayInHtml: keeping(`${UNSHOWN}|${anyTagNamed('[a-z][\\w:-]*')}`),
  markdown: markdownKeeping(new RegExp(TEX, 's')),
  withBreaks: (html) => html.replace(LINE_BREAK, (found, end?: string) => (end ? '<br>' : found)),
};

/** Markdown would take TeX's backslashes and underscores for its own. */
export function markdownKeeping(tex: RegExp): Marked {
  const leadingTex = new RegExp(`^(?:${tex.source})`, tex.flags);
  return new Marked({
    extensions: [
      {
        name: 'tex',
        level: 'inline',
        start: (source) => source.search(/\\[([]|\$\$/),
        tokenizer(source) {
          const [raw] = leadingTex.exec(source) ?? [];
          return raw ? { type: 'tex', raw } : undefined;
        },
        renderer: ({ raw }) => escapeHtml(raw),
      },
    ],
  });
}

/** Unsanitised HTML for an author's text. */
export function toHtml(
  source: string,
  markup: Markup,
  shape: Shape = 'block',
  dialect = DIALECT,
): string {
  const html = convert(source.trim(), markup, shape, dialect);
  requireShallow(html);
  return html;
}

/** Parsers that read it later slow down, or run out of stack, with depth. */
function requireShallow(html: string): void {
  // Most text has too few tags to be deep.
  if (!MANY_TAGS.test(html)) return;
  const open: string[] = [];
  for (const [, slash, tag = ''] of html.matchAll(/<(\/?)([a-z][\w:]*)(?![\w:])[^<>]*(?<!\/)>/gi)) {
    const name = tag.toLowerCase();
    if (!slash && !VOID_TAG.test(name)) open.push(name);
    if (slash && open.includes(name)) open.length = open.lastIndexOf(name);
    if (open.length > MAX_HTML_DEPTH) {
      throw new ContentError(`Its HTML nests more than ${MAX_HTML_DEPTH} deep.`);
    }
  }
}

function convert(text: string, markup: Markup, shape: Shape, dialect: Dialect): string {
  const { strayInText, strayInHtml, markdown, withBreaks } = dialect;
  switch (markup) {
    case 'plain':
      return withBreaks(escapeHtml(text));
    case 'html':
      return escapeStrays(text, strayInHtml);
    case 'moodle': {
      const html = escapeStrays(text, strayInText);
      return BLOCK_TAG.test(html) ? html : withBreaks(html);
    }
    case 'markdown':
      return escapeStrays(fromMarkdown(text, shape, markdown).trim(), strayInHtml);
  }
}

function fromMarkdown(text: string, shape: Shape, markdown: Marked): string {
  if (text.split('\n').length > MAX_MARKDOWN_LINES) {
    throw new ContentError(`Its Markdown is longer than ${MAX_MARKDOWN_LINES} lines.`);
  }
  const paragraphs = shape === 'block' ? text.split('\n\n') : [text];
  if (
    paragraphs.some((part) => (part.match(/[<>[*_~`\\&$!@]/g)?.length ?? 0) > MAX_MARKDOWN_SIGNS)
  ) {
    throw new ContentError(
      `A paragraph of its Markdown has over ${MAX_MARKDOWN_SIGNS} signs such as * and [. Split it.`,
    );
  }
  try {
    return (shape === 'block' ? markdown.parse : markdown.parseInline)(text, { async: false });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new ContentError('Its Markdown is nested too deeply.');
  }
}

function escapeStrays(text: string, pattern: RegExp): string {
  if (!/[<>&]/.test(text)) return text;
  return text.replace(pattern, (found, stray?: string) => (stray ? escapeHtml(stray) : found));
}
