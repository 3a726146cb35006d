import mime from 'mime';
import { parse, type HTMLElement } from 'node-html-parser';
import { ContentError } from '../problems';
import type { Warn } from './read-each';

const MAY_HOLD_MEDIA = /<(audio|video|iframe|object|embed|svg|math)\b|href\s*=\s*["']?@@PLUGIN/i;
const MAX_MISSING = 20;
const KINDS: Record<string, string> = {
  audio: 'Audio',
  video: 'A video',
  svg: 'A drawing',
  math: 'A MathML formula',
};

/** Tells both the author and the student of whatever some HTML holds that the app cannot show. */
export function markMissingMedia(html: string, warn: Warn): string {
  if (!MAY_HOLD_MEDIA.test(html)) return html;
  const root = parse(html);
  let missing = 0;
  for (const element of root.querySelectorAll('audio,video,iframe,object,embed,svg,math,a')) {
    const kind = missingKind(element);
    if (!kind) continue;
    if (++missing > MAX_MISSING)
      throw new ContentError('Too much of it is media that cannot be shown.');
    warn(`${kind} in it cannot be shown, and students see a note saying so.`);
    // The file's name is left out, since it may give the answer away.
    const words = element.tagName === 'A' ? element.innerHTML.replace(/\S+/g, unlessFileName) : '';
    element.replaceWith(`${words} <em>[${kind} belongs here, but cannot be shown.]</em>`);
  }
  return root.toString();
}

function missingKind(element: HTMLElement): string | null {
  const tag = element.tagName.toLowerCase();
  if (tag === 'a') {
    const address = element.getAttribute('href') ?? '';
    if (!address.startsWith('@@PLUGINFILE@@')) return null;
    return KINDS[mime.getType(address)?.split('/')[0] ?? ''] ?? 'An attached file';
  }
  // What plays on another site becomes a link to it.
  const source =
    element.getAttribute('src') ?? element.querySelector('source')?.getAttribute('src');
  if (tag !== 'embed' && /^https?:\/\//i.test(source ?? '')) return null;
  return KINDS[tag] ?? 'An attached file';
}

function unlessFileName(word: string): string {
  return /^[^<>"=]+\.[a-z][a-z\d]{2,3}$/i.test(word) ? '' : word;
}
