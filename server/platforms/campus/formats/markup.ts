import { Marked } from 'marked';
import { escapeHtml } from '../../../html/text';
import { ContentError } from '../problems';

/** `moodle` is HTML in which a line break shows. */
export type Markup = 'moodle' | 'html' | 'markdown' | 'plain';

/** A `phrase`, such as a choice, is never a heading or a list. */
export type Shape = 'block' | 'phrase';

export const TEX = /\\\(.{1,1000}?\\\)|\\\[.{1,1000}?\\\]|\$\$.{1,1000}?\$\$/;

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
  const text = source.trim();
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
