import { NOTE_ATTRIBUTE } from '#contract/constants';
import { spellOutTex } from './formulas/formula-text';
import { MAY_HOLD_TEX } from './formulas/find-tex';
import { memoise } from './memoise';
import { readHtml } from './read';
import { toScript } from './scripts';
import { labelsOf } from './styles/lists';
import { attributeOf, isBlock, isElement, textIn, type Parent } from './tree';

export { escapeHtml } from './escape';

/** Plain text has only a combining stroke for this. Searches ignore it. */
const strike = (text: string) => text.replace(/([^\s\p{M}])\u0336?/gu, '$1\u0336');

function wordsIn(parent: Parent): string {
  const labels = isElement(parent) && /^[ou]l$/.test(parent.tagName) ? labelsOf(parent) : undefined;
  const words = parent.childNodes.map((node) => {
    if (!isElement(node)) return spellOutTex(textIn(node));
    const { tagName } = node;
    const note = attributeOf(node, NOTE_ATTRIBUTE);
    if (note === 'audio' || note === 'video') return ' ';
    const text = /^(pre|code)$/.test(tagName) ? textIn(node) : wordsIn(node);
    if (tagName === 'sub' || tagName === 'sup') return toScript(text, tagName);
    if (tagName === 's' || tagName === 'del') return strike(text);
    return isBlock(node) || tagName === 'br' ? ` ${labels?.get(node) ?? ''} ${text} ` : text;
  });
  return words.join('');
}

const onOneLine = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
const textOf = memoise((html) => onOneLine(wordsIn(readHtml(html).root)));

/** The words of some HTML on one line, in which 10⁹ is still not 109, nor 1/4 14. */
export function htmlToText(html: string): string {
  return /[<&{]/.test(html) || MAY_HOLD_TEX.test(html) ? textOf(html) : onOneLine(html);
}
