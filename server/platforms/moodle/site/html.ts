import { HTMLElement, parse } from 'node-html-parser';
import { parseFragment, serialize } from 'parse5';
import { GAP_ATTRIBUTE, PICTURE_ATTRIBUTE } from '#contract/constants';
import { escapeHtml } from '../../../html/text';
import { fileRefOf } from './files';

const MEDIA = ['audio', 'video', 'source', 'iframe'];
const CONTROLS = 'input select textarea button script style noscript template'.split(' ');
/** Labels for controls that are gone, and Moodle's ticks and crosses. */
const FURNITURE = ['accesshide', 'sr-only', 'visually-hidden', 'icon', 'validationerror'];

/**
 * Some of Moodle's HTML as a tree, with its pictures and links made ready for the portal. Authors
 * and Moodle itself leave tags open, so it is first balanced the way a browser would.
 */
export function parseHtml(html: string, siteUrl: string): HTMLElement {
  const balanced = serialize(parseFragment(withoutScripts(html)));
  const root = parse(balanced, { blockTextElements: { style: true, noscript: true } });
  for (const element of elementsIn(root)) {
    const { rawTagName: tag, rawAttrs } = element;
    if (rawAttrs.includes(PICTURE_ATTRIBUTE) || rawAttrs.includes(GAP_ATTRIBUTE)) {
      element.removeAttribute(PICTURE_ATTRIBUTE).removeAttribute(GAP_ATTRIBUTE);
    }
    if (tag === 'img') adoptPicture(element, siteUrl);
    else if (tag === 'a') pointAtMoodle(element, 'href', siteUrl);
    else if (MEDIA.includes(tag)) pointAtMoodle(element, 'src', siteUrl);
  }
  return root;
}

/** Everything below an element, in order. A long quiz cannot afford to compile a selector each time. */
export function elementsIn(root: HTMLElement, found: HTMLElement[] = []): HTMLElement[] {
  for (const child of root.childNodes) {
    if (!(child instanceof HTMLElement)) continue;
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

export function hasClass(element: HTMLElement, ...names: string[]): boolean {
  return names.some((name) => element.rawAttrs.includes(name) && element.classList.contains(name));
}

/** What is inside an element, once its form controls are removed from it. */
export function contentOf(element: HTMLElement | null | undefined): string {
  if (!element) return '';
  for (const one of elementsIn(element)) {
    if (CONTROLS.includes(one.rawTagName) || hasClass(one, ...FURNITURE)) one.remove();
  }
  return element.innerHTML.trim();
}

/** A summary, description or page, ready to be sanitised. */
export function cleanHtml(html: string | null | undefined, siteUrl: string): string {
  return html ? contentOf(parseHtml(html, siteUrl)) : '';
}

/** Scripts are 95% of a long quiz, so they go before anything is parsed. */
function withoutScripts(html: string): string {
  return html.replace(/<script\b[^<]*(?:<(?!\/script\s*>)[^<]*)*(?:<\/script\s*>)?/gi, '');
}

function adoptPicture(picture: HTMLElement, siteUrl: string): void {
  const alt = escapeHtml(picture.getAttribute('alt') ?? '');
  const ref = fileRefOf(picture.getAttribute('src') ?? '', siteUrl);
  // Moodle's filters draw formulas and smileys as pictures, with the source as their text.
  if (picture.classList.contains('texrender')) picture.replaceWith(`\\(${alt}\\)`);
  else if (picture.classList.contains('emoticon')) picture.replaceWith(`(${alt})`);
  else if (ref === null) pointAtMoodle(picture, 'src', siteUrl);
  else
    picture.removeAttribute('src').removeAttribute('srcset').setAttribute(PICTURE_ATTRIBUTE, ref);
}

/** A browser opens Moodle's files with its Moodle session, not through the web service. */
function pointAtMoodle(element: HTMLElement, attribute: string, siteUrl: string): void {
  const address = element.getAttribute(attribute);
  if (!address) return;
  const ref = fileRefOf(address, siteUrl);
  if (ref !== null) element.setAttribute(attribute, `${siteUrl}/pluginfile.php${ref}`);
  else if (address.startsWith('/') && URL.canParse(address, siteUrl)) {
    element.setAttribute(attribute, new URL(address, siteUrl).href);
  }
}
