import type { HTMLElement } from 'node-html-parser';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import { contentOf, hasClass } from '../site/html';
import { BLANK } from './controls';
import { writtenKey } from './key';
import type { DrawnQuestion, Reading } from './question-type';

/** A plugin may draw feedback among its controls, as a cloze does. */
const EXTRAS = '.feedbacktrigger, .feedbackspan, .outcome, .im-controls';

/** Enough to recognise a question that can only be answered on Moodle's own page. */
export function readUnsupported({ body, stem, controls, keySentence }: DrawnQuestion): Reading {
  for (const extra of body.querySelectorAll(EXTRAS)) extra.remove();
  for (const { element } of controls) {
    const isBox = element.tagName === 'SELECT' || element.getAttribute('type') === 'text';
    if (isBox) element.replaceWith(BLANK);
  }
  const stemHtml = stem ? contentOf(stem) + picturesBeside(stem, body) : contentOf(body);
  return { stemHtml, answer: null, key: writtenKey(keySentence) };
}

/** Such as a diagram to draw on. Each comes once, and the theme's own pictures not at all. */
function picturesBeside(stem: HTMLElement, body: HTMLElement): string {
  const sourceOf = (one: HTMLElement) =>
    one.getAttribute(PICTURE_ATTRIBUTE) ?? one.getAttribute('src') ?? '';
  const seen = new Set(['', ...stem.querySelectorAll('img').map(sourceOf)]);
  const pictures = body.querySelectorAll('img').filter((picture) => {
    const source = sourceOf(picture);
    if (seen.has(source) || hasClass(picture, 'icon') || source.includes('/theme/')) return false;
    seen.add(source);
    return true;
  });
  return pictures.map(({ outerHTML }) => `<p>${outerHTML}</p>`).join('');
}
