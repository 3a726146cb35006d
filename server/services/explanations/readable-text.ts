import { parseFragment } from 'parse5';
import {
  COLOUR_ATTRIBUTE,
  GAP_ATTRIBUTE,
  HIGHLIGHT_ATTRIBUTE,
  NOTE_ATTRIBUTE,
} from '#contract/constants';
import { sanitise } from '../../html/sanitise';
import { toMarkedScript } from '../../html/scripts';
import { labelsOf } from '../../html/styles/lists';
import {
  attributeOf,
  isBlock,
  isElement,
  textIn,
  type Element,
  type Parent,
} from '../../html/tree';

/**
 * What a student is shown of some course HTML, as text for a model. It keeps what plain words lose:
 * 10⁹ is not 109, "the value in red" needs its colour, and a table of results needs its rows.
 * `gaps` are the ids of a stem's gaps, which are numbered in that order.
 */
export function toReadableText(html: string, gaps: string[] = []): string {
  function inside(parent: Parent, keepsLines: boolean): string {
    const labels = isElement(parent) && /^[ou]l$/.test(parent.tagName) ? labelsOf(parent) : null;
    const pieces = parent.childNodes.map((node) => {
      if (isElement(node)) return write(node, keepsLines, labels?.get(node));
      return keepsLines ? textIn(node) : textIn(node).replace(/\s+/g, ' ');
    });
    return pieces.join('');
  }

  function write(element: Element, keepsLines: boolean, label = ''): string {
    const tag = element.tagName;
    const gap = attributeOf(element, GAP_ATTRIBUTE);
    const note = attributeOf(element, NOTE_ATTRIBUTE) ?? '';
    if (gap !== undefined) return `[gap ${gaps.indexOf(gap) + 1}]`;
    if (tag === 'img' || note === 'outside-picture') {
      return describePicture(attributeOf(element, 'alt'));
    }
    if (/^(outside-)?(audio|video)$/.test(note)) return '[a recording that you cannot play]';
    if (note === 'outside-embed') return '[embedded content that you cannot see]';
    if (tag === 'br') return '\n';

    const text = withColours(element, inside(element, keepsLines || tag === 'pre'));
    if (tag === 'sub' || tag === 'sup') return toMarkedScript(text, tag);
    if (tag === 's' || tag === 'del') return `~~${text}~~`;
    if (tag === 'u') return described('underlined', text);
    if (tag === 'li') return `\n${label || '-'} ${text.trim()}\n`;
    if (tag === 'tr') return `\n|${text}\n`;
    if (tag === 'td' || tag === 'th') return ` ${toCell(text)} |`;
    return isBlock(element) ? `\n${text}\n` : text;
  }

  return inside(parseFragment(sanitise(html)), false)
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

function withColours(element: Element, text: string): string {
  const colour = attributeOf(element, COLOUR_ATTRIBUTE);
  const highlight = attributeOf(element, HIGHLIGHT_ATTRIBUTE);
  if (colour) return described(`in ${colour}`, text);
  return highlight ? described(`highlighted in ${highlight}`, text) : text;
}

/** The spaces around the words stay outside the brackets. */
function described(how: string, text: string): string {
  const words = text.trim();
  return words && text.replace(words, () => `[${how}: ${words}]`);
}

function describePicture(alt = ''): string {
  const words = alt.replace(/\s+/g, ' ').trim();
  return `[a picture that you cannot see${words && `, described as: ${words}`}]`;
}

function toCell(text: string): string {
  return text.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|');
}
