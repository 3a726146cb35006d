import { parseFragment } from 'parse5';
import { toScript } from '../scripts';
import { childrenOf, textIn, type Element } from '../tree';
import { replaceTex } from './find-tex';
import { texToMathml } from './katex';

/** Writes each formula in some text on one line, as "1/4" or "CO₂", for where none is typeset. */
export function spellOutTex(text: string): string {
  return replaceTex(text, ({ tex, isDisplayed, start, end }) => {
    const mathml = texToMathml(tex, isDisplayed);
    if (mathml === null) return text.slice(start, end);
    const words = childrenOf(parseFragment(mathml)).map(write).join('');
    return words.trim().replace(/\s+/g, ' ');
  });
}

const grouped = (text: string) => (/^[\p{L}\p{N}.]*$/u.test(text) ? text : `(${text})`);

function write(element: Element): string {
  const parts = childrenOf(element).map(write);
  const [a = '', b = '', c = ''] = parts.map((part) => part.trim());
  switch (element.tagName) {
    case 'annotation':
    case 'mphantom':
      return '';
    case 'mspace':
      return ' ';
    case 'mo': {
      const sign = parts.join('') || textIn(element).replace(/[\u2061-\u2064]/g, ' ');
      return /^[=<>≤≥≈≠+×÷±→←⇌]$/.test(sign) ? ` ${sign} ` : sign;
    }
    case 'mfrac':
      return `${grouped(a)}/${grouped(b)}`;
    case 'msqrt':
      return `√${grouped(parts.join(''))}`;
    case 'mroot':
      return `${toScript(b, 'sup')}√${grouped(a)}`;
    case 'msub':
      return a + toScript(b, 'sub');
    case 'msup':
      return a + toScript(b.replaceAll(' ', ''), 'sup');
    case 'msubsup':
      return a + toScript(b, 'sub') + toScript(c.replaceAll(' ', ''), 'sup');
    case 'mover':
    case 'munder':
    case 'munderover':
      return (parts[0] ?? '') + [b, c].map((mark) => mark && `(${mark})`).join('');
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
      return parts.join(' ');
    default:
      return parts.length > 0 ? parts.join('') : textIn(element);
  }
}
