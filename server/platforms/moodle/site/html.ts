import { HTMLElement, parse } from 'node-html-parser';
import { parseFragment, serialize } from 'parse5';
import { FILE_ATTRIBUTE, GAP_ATTRIBUTE, PICTURE_ATTRIBUTE } from '#contract/constants';
import { fileRefOf } from './files';
import { isFormulaLink, textBehind } from './filters';

/** Holds a file's address as Moodle wrote it, where that is what a choice's id is made from. */
export const WRITTEN_SOURCE = 'data-written-src';

const MEDIA = ['audio', 'video', 'source', 'iframe'];
const OUR_ATTRIBUTES = [PICTURE_ATTRIBUTE, GAP_ATTRIBUTE, FILE_ATTRIBUTE];
const CONTROLS = 'input select textarea button script noscript template'.split(' ');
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
    for (const name of OUR_ATTRIBUTES) if (rawAttrs.includes(name)) element.removeAttribute(name);
    if (tag === 'img') adoptPicture(element, siteUrl);
    else if (tag === 'a') adoptLink(element, siteUrl);
    else if (MEDIA.includes(tag)) pointAtMoodle(element, 'src', siteUrl);
    else if (tag === 'embed') nameFile(element, 'src', siteUrl);
    else if (tag === 'object') nameFile(element, 'data', siteUrl);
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
  const text = textBehind(picture);
  const ref = fileRefOf(picture.getAttribute('src') ?? '', siteUrl);
  if (text !== null) picture.replaceWith(text);
  else if (ref === null) pointAtMoodle(picture, 'src', siteUrl);
  else {
    keepWrittenSource(picture, siteUrl);
    picture.removeAttribute('src').removeAttribute('srcset').setAttribute(PICTURE_ATTRIBUTE, ref);
  }
}

function adoptLink(link: HTMLElement, siteUrl: string): void {
  if (isFormulaLink(link)) link.setAttributes({}).tagName = 'span';
  else pointAtMoodle(link, 'href', siteUrl);
}

/** A browser opens Moodle's files with its Moodle session, not through the web service. */
function pointAtMoodle(element: HTMLElement, attribute: string, siteUrl: string): void {
  const address = element.getAttribute(attribute);
  if (!address) return;
  const ref = nameFile(element, attribute, siteUrl);
  if (ref !== null) {
    keepWrittenSource(element, siteUrl);
    element.setAttribute(attribute, `${siteUrl}/pluginfile.php${ref}`);
  } else if (address.startsWith('/') && URL.canParse(address, siteUrl)) {
    element.setAttribute(attribute, new URL(address, siteUrl).href);
  }
}

function nameFile(element: HTMLElement, attribute: string, siteUrl: string): string | null {
  const ref = fileRefOf(element.getAttribute(attribute) ?? '', siteUrl);
  if (ref !== null) element.setAttribute(FILE_ATTRIBUTE, packRef(ref));
  return ref;
}

/** For a site with `slasharguments` off. */
function keepWrittenSource(element: HTMLElement, siteUrl: string): void {
  const address = element.getAttribute('src') ?? '';
  if (!/pluginfile\.php\?/.test(address)) return;
  const whole = address.startsWith('/') ? new URL(address, siteUrl).href : address;
  element.setAttribute(WRITTEN_SOURCE, whole);
}

/** A path ends in the file's name, which should not be there to read in the page's source. */
export const packRef = (path: string) => Buffer.from(path).toString('base64url');
export const unpackRef = (ref: string) => Buffer.from(ref, 'base64url').toString();
