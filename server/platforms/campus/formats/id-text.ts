import mime from 'mime';
import { parse, type HTMLElement } from 'node-html-parser';
import { ContentError } from '../problems';
import {
  COMMON_TAG,
  keeping,
  markdownKeeping,
  tagNamed,
  TEX,
  toHtml,
  type Dialect,
  type Markup,
  type Shape,
} from './markup';

const MAY_HOLD_MEDIA = /<(audio|video|iframe|object|embed|svg|math)\b|href\s*=\s*["']?@@PLUGIN/i;
const MAX_MEDIA = 20;
const KINDS: Record<string, string> = {
  audio: 'Audio',
  video: 'A video',
  svg: 'A drawing',
  math: 'A MathML formula',
};

const FIRST_DIALECT: Dialect = {
  strayInText: keeping(COMMON_TAG.source),
  strayInHtml: keeping(String.raw`${tagNamed('[a-z][\\w:]*')}|<!--[^<]*?-->`),
  markdown: markdownKeeping(TEX),
  withBreaks: (html) => html.replaceAll('\n', '<br>'),
};

/**
 * The HTML that the ids of a question and its choices are made from. Nobody is shown it. It is how
 * Rounds 0.1 read a text, and answers, cards and reactions hang on those ids, so it never changes.
 */
export function toIdHtml(source: string, markup: Markup, shape?: Shape): string {
  const html = toHtml(source, markup, shape, FIRST_DIALECT);
  if (!MAY_HOLD_MEDIA.test(html)) return html;
  const root = parse(html);
  let count = 0;
  for (const element of root.querySelectorAll('audio,video,iframe,object,embed,svg,math,a')) {
    const kind = kindOf(element);
    if (!kind) continue;
    if (++count > MAX_MEDIA) throw new ContentError('It holds too much media.');
    const words = element.tagName === 'A' ? element.innerHTML.replace(/\S+/g, unlessFileName) : '';
    element.replaceWith(`${words} <em>[${kind} belongs here, but cannot be shown.]</em>`);
  }
  return root.toString();
}

function kindOf(element: HTMLElement): string | null {
  const tag = element.tagName.toLowerCase();
  if (tag === 'a') {
    const address = element.getAttribute('href') ?? '';
    if (!address.startsWith('@@PLUGINFILE@@')) return null;
    return KINDS[mime.getType(address)?.split('/')[0] ?? ''] ?? 'An attached file';
  }
  const source =
    element.getAttribute('src') ?? element.querySelector('source')?.getAttribute('src');
  if (tag !== 'embed' && /^https?:\/\//i.test(source ?? '')) return null;
  return KINDS[tag] ?? 'An attached file';
}

function unlessFileName(word: string): string {
  return /^[^<>"=]+\.[a-z][a-z\d]{2,3}$/i.test(word) ? '' : word;
}
