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
const tagNamed = (name: string) => String.raw`<\/?(?:${name})(?:${ATTRIBUTE})*\s*\/?>`;
const COMMON_TAGS = `a abbr audio b bdi blockquote br caption center code col colgroup dd del div dl dt
  em figcaption figure font h[1-6] hr i iframe img ins li mark ol p pre s small source span strong sub
  sup table tbody td tfoot th thead tr u ul video`;

/** Stricter than a browser, so that "Na<K and Cl>Na" stays text. */
export const COMMON_TAG = new RegExp(tagNamed(COMMON_TAGS.split(/\s+/).join('|')), 'i');

const keeping = (tag: string) => new RegExp(String.raw`${tag}|&#?\w+;|([<>&])`, 'gi');
const STRAY_IN_TEXT = keeping(COMMON_TAG.source);
const STRAY_IN_HTML = keeping(String.raw`${tagNamed('[a-z][\\w:]*')}|<!--[^<]*?-->`);
const VOID_TAG = /^(br|hr|img|col|source|input|wbr|meta|link)$/;
const BLOCK_TAG = /<(p|div|table|ul|ol|pre|h\d)\b/i;

const LEADING_TEX = new RegExp(`^(?:${TEX.source})`);

const markdown = new Marked({
  extensions: [
    {
      // Markdown would take TeX's backslashes and underscores for its own.
      name: 'tex',
      level: 'inline',
      start: (source) => source.search(/\\[([]|\$\$/),
      tokenizer(source) {
        const [raw] = LEADING_TEX.exec(source) ?? [];
        return raw ? { type: 'tex', raw } : undefined;
      },
      renderer: ({ raw }) => escapeHtml(raw),
    },
  ],
});

/** Unsanitised HTML for an author's text. */
export function toHtml(source: string, markup: Markup, shape: Shape = 'block'): string {
  const html = convert(source.trim(), markup, shape);
  requireShallow(html);
  return html;
}

/** Parsers that read it later slow down, or run out of stack, with depth. */
function requireShallow(html: string): void {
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

function convert(text: string, markup: Markup, shape: Shape): string {
  switch (markup) {
    case 'plain':
      return withBreaks(escapeHtml(text));
    case 'html':
      return escapeStrays(text, STRAY_IN_HTML);
    case 'moodle': {
      const html = escapeStrays(text, STRAY_IN_TEXT);
      return BLOCK_TAG.test(html) ? html : withBreaks(html);
    }
    case 'markdown':
      return escapeStrays(fromMarkdown(text, shape).trim(), STRAY_IN_HTML);
  }
}

function fromMarkdown(text: string, shape: Shape): string {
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
  return text.replace(pattern, (found, stray?: string) => (stray ? escapeHtml(stray) : found));
}

function withBreaks(html: string): string {
  return html.replaceAll('\n', '<br>');
}
