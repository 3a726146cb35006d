import type { Style } from '../paper/text';
import { fillOf, inkOf } from './colours';
import { childOf, elementsIn, flagOf, valueOf, type Node } from './xml';

const MAX_STYLES = 10_000;
const MAX_ANCESTORS = 10;

export interface Look extends Style {
  isHidden?: boolean;
  font?: string;
}

export function readWordStyles(part: Uint8Array) {
  const styles = new Map<string | undefined, Node>();
  for (const style of elementsIn(part, 'style')) {
    if (styles.set(style.attributes.styleId ?? '', style).size > MAX_STYLES) break;
  }

  /** A style, then those that it is based on. */
  return function chainOf(id: string | undefined): Node[] {
    const chain: Node[] = [];
    for (
      let style = styles.get(id);
      style && chain.length < MAX_ANCESTORS;
      style = styles.get(valueOf(style, 'basedOn'))
    ) {
      chain.push(style);
    }
    return chain;
  };
}

/** How some text looks, from its own properties and then those that it inherits. */
export function lookOf(properties: (Node | undefined)[], text: string): Look {
  const saying = (name: string) => properties.find((one) => childOf(one, name));
  const flag = (name: string) => flagOf(saying(name), name);
  const value = (name: string) => valueOf(saying(name), name);
  // Arabic has switches of its own for bold and italics.
  const isArabic = /[\u0600-\u06ff]/.test(text) || flag('rtl');
  const either = (name: string) => (isArabic ? flag(`${name}Cs`) : undefined) ?? flag(name);
  const raised = Number.parseInt(value('position') ?? '0');
  const align = value('vertAlign') ?? (raised > 3 ? 'superscript' : raised < -3 ? 'subscript' : '');
  return {
    bold: either('b'),
    italic: either('i'),
    underline: flag('u'),
    strike: flag('strike') ?? flag('dstrike'),
    script: align === 'superscript' ? 'sup' : align === 'subscript' ? 'sub' : undefined,
    colour: inkOf(value('color')),
    highlight:
      flag('highlight') && value('highlight') !== 'white'
        ? value('highlight')
        : fillOf(childOf(saying('shd'), 'shd')?.attributes.fill),
    isHidden: flag('vanish'),
    font: childOf(saying('rFonts'), 'rFonts')?.attributes.ascii?.toLowerCase(),
  };
}
