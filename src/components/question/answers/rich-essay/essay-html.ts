import DOMPurify from 'dompurify';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import { ESSAY_ATTRIBUTES, ESSAY_TAGS, keptStyles, OUTSIDE_SOURCE } from '#contract/essay-text';

/** Whatever is loaded or pasted into the editor, cut down to what the server would keep. */
export function toFragment(html: string): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(html, {
      ALLOWED_TAGS: ESSAY_TAGS,
      ALLOWED_ATTR: ESSAY_ATTRIBUTES,
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  for (const element of fragment.querySelectorAll('[style]')) {
    const kept = keptStyles(element.getAttribute('style') ?? '');
    if (kept) element.setAttribute('style', kept);
    else element.removeAttribute('style');
  }
  for (const picture of fragment.querySelectorAll('img[src]')) {
    const source = picture.getAttribute('src') ?? '';
    const isInline = source.startsWith('data:') && !picture.hasAttribute(PICTURE_ATTRIBUTE);
    if (/^https?:/i.test(source)) picture.setAttribute(OUTSIDE_SOURCE, source);
    if (!isInline) picture.removeAttribute('src');
  }
  return fragment;
}

/** The editor's HTML as an answer: without the pictures that were fetched to show it. */
export function toAnswerHtml(html: string): string {
  const fragment = toFragment(html);
  const holder = fragment.ownerDocument.createElement('div');
  holder.append(fragment);
  return holder.innerHTML;
}
