import { GAP_ATTRIBUTE, NOTE_ATTRIBUTE } from '#contract/constants';
import { memoise } from './memoise';
import { readHtml } from './read';
import { toScript } from './scripts';
import { labelsOf } from './styles/lists';
import {
  attributeOf,
  childrenOf,
  isBlock,
  isElement,
  textIn,
  type Element,
  type Parent,
} from './tree';

export { escapeHtml } from './escape';

/** Stands for a gap where there is no control to fill it with. */
export const BLANK = '_____';

/** Plain text has only a combining stroke for this. Searches ignore it. */
const strike = (text: string) => text.replace(/([^\s\p{M}])\u0336?/gu, '$1\u0336');

/** An ordinary 1, 2, 3 is left out, as bullets are. */
function hasOwnLabels(list: Element): boolean {
  const setsLabels = ({ attrs }: Element) =>
    attrs.some(
      ({ name, value }) =>
        /^(type|start|value|reversed)$/.test(name) || value.includes('list-style'),
    );
  return /^[ou]l$/.test(list.tagName) && [list, ...childrenOf(list)].some(setsLabels);
}

function wordsIn(parent: Parent): string {
  const labels = isElement(parent) && hasOwnLabels(parent) ? labelsOf(parent) : undefined;
  const words = parent.childNodes.map((node) => {
    if (!isElement(node)) return textIn(node);
    const { tagName } = node;
    if (attributeOf(node, GAP_ATTRIBUTE)) return BLANK;
    const note = attributeOf(node, NOTE_ATTRIBUTE);
    if (note === 'audio' || note === 'video') return ' ';
    const text = wordsIn(node);
    if (tagName === 'sub' || tagName === 'sup') return toScript(text, tagName);
    if (tagName === 's' || tagName === 'del') return strike(text);
    return isBlock(node) || tagName === 'br' ? ` ${labels?.get(node) ?? ''} ${text} ` : text;
  });
  return words.join('');
}

const onOneLine = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
const textOf = memoise((html) => onOneLine(wordsIn(readHtml(html).root)));

/** The words of some HTML on one line, in which 10⁹ is still not 109. TeX stays as its source. */
export function htmlToText(html: string): string {
  return /[<&{]/.test(html) ? textOf(html) : onOneLine(html);
}
