import type { HTMLElement } from 'node-html-parser';
import { escapeHtml } from '../../../html/text';

/** Undoing what Moodle's text filters did to an author's words. */

/** What is typed for each of Moodle's stock emoticons. Where several texts share one, the most common. */
const EMOTICONS = new Map(
  Object.entries({
    angry: '8-[',
    approve: '^-)',
    biggrin: ':-D',
    blackeye: 'P-|',
    blush: ':-I',
    clown: ':o)',
    cool: 'B-)',
    dead: 'xx-P',
    egg: '( )',
    evil: '}-]',
    heart: '(h)',
    kiss: ':-X',
    martin: '(martin)',
    mixed: ':-/',
    no: '(n)',
    sad: ':(',
    shy: '8-.',
    sleepy: '|-.',
    smiley: ':)',
    surprise: '8-o',
    thoughtful: 'V-.',
    tongueout: ':-P',
    wideeyes: '8-)',
    wink: ';-)',
    yes: '(y)',
  }),
);
const EMOTICON_NAME = /\bs(?:\/|%2F)(\w+)(?:\.\w+)?(?:[?&]|$)/;
const RESTORED_EMOTICON = /<span data-emoticon="([^"]*)">[^<]*<\/span>/g;

/** The text that a filter drew as this picture, as HTML. Null for any other picture. */
export function textBehind(picture: HTMLElement): string | null {
  const alt = escapeHtml(picture.getAttribute('alt') ?? '');
  if (picture.classList.contains('texrender')) return `\\(${alt}\\)`;
  if (!picture.classList.contains('emoticon')) return null;
  const typed = EMOTICONS.get(EMOTICON_NAME.exec(picture.getAttribute('src') ?? '')?.[1] ?? '');
  return typed ? `<span data-emoticon="${alt}">${typed}</span>` : `(${alt})`;
}

/** With each emoticon as its name in brackets, which is how a choice's id counts it. */
export function withEmoticonNames(html: string): string {
  return html.replace(RESTORED_EMOTICON, '($1)');
}

/** The TeX and algebra filters link each formula to its source. */
export function isFormulaLink(link: HTMLElement): boolean {
  return /\/filter\/(tex|algebra)\/\w+\.php/.test(link.getAttribute('href') ?? '');
}

const FILTER_LINK =
  /<a\s(?=[^<>]*\bclass="[^"]*\b(?:autolink|_blanktarget)\b)[^<>]*>((?:(?!<a\s).)*?)<\/a>/gs;

/** Glossary terms, activity names and addresses as plain words, so that a tap on them chooses. */
export function withoutFilterLinks(html: string): string {
  return html.replace(FILTER_LINK, '$1');
}
