import { HTMLElement, parse, type Node } from 'node-html-parser';
import { GAP_ATTRIBUTE } from '#contract/constants';

const UNSEEN = { script: false, style: false, textarea: false, select: false };
const BLOCK = /^(p|div|h\d|ul|ol|dl|dt|dd|hr|blockquote|pre|figure|figcaption|table|caption)$/;
const MEDIA = /^(audio|video|iframe|object|embed)$/;

const SCRIPTABLE = '0123456789+-−=()';
const SCRIPTS = {
  sub: { mark: '_', glyphs: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎' },
  sup: { mark: '^', glyphs: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾' },
};

/**
 * Course HTML as text for a model, keeping what plain words lose: 10⁹ is not 109, and a table of
 * results needs its rows. `gaps` are the ids of a stem's gaps, which are numbered in that order.
 */
export function toReadableText(html: string, gaps: string[] = []): string {
  function inside(element: HTMLElement): string {
    return element.childNodes.map(write).join('');
  }

  function write(node: Node): string {
    if (!(node instanceof HTMLElement)) {
      return node.parentNode?.closest('pre') ? node.text : node.text.replace(/\s+/g, ' ');
    }
    const tag = node.tagName.toLowerCase();
    const gap = node.getAttribute(GAP_ATTRIBUTE);
    if (gap !== undefined) return `[gap ${gaps.indexOf(gap) + 1}]`;
    if (tag === 'img' || tag === 'svg') return describePicture(node.getAttribute('alt'));
    if (MEDIA.test(tag)) return '[a recording that you cannot play]';
    if (tag === 'br') return '\n';

    const text = inside(node);
    if (tag === 'sub' || tag === 'sup') return toScript(text, SCRIPTS[tag]);
    if (tag === 's' || tag === 'del') return `~~${text}~~`;
    if (tag === 'li') return `\n${bulletOf(node)} ${text.trim()}\n`;
    if (tag === 'tr') return `\n|${text}\n`;
    if (tag === 'td' || tag === 'th') return ` ${toCell(text)} |`;
    return BLOCK.test(tag) ? `\n${text}\n` : text;
  }

  return inside(parse(html, { blockTextElements: UNSEEN }))
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

function describePicture(alt = ''): string {
  const words = alt.replace(/\s+/g, ' ').trim();
  return `[a picture that you cannot see${words && `, described as: ${words}`}]`;
}

function toScript(text: string, { mark, glyphs }: typeof SCRIPTS.sub): string {
  const characters = text.trim().split('');
  const small = characters.map((character) => glyphs[SCRIPTABLE.indexOf(character)]);
  const script = small.every(Boolean) ? small.join('') : `${mark}(${text.trim()})`;
  return text.endsWith(' ') ? `${script} ` : script;
}

function bulletOf(item: HTMLElement): string {
  const list = item.parentNode;
  return list?.tagName === 'OL' ? `${list.children.indexOf(item) + 1}.` : '-';
}

function toCell(text: string): string {
  return text.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|');
}
