import type { Colord } from 'colord';
import { COLOUR_ATTRIBUTE, HIGHLIGHT_ATTRIBUTE } from '#contract/constants';
import type { Colour } from '#contract/course-text';
import { sayLost } from '../notes';
import {
  childrenOf,
  classesOf,
  createElement,
  elementsIn,
  isBlock,
  isElement,
  isText,
  parentOf,
  setAttribute,
  setChildren,
  textIn,
  type Child,
  type Element,
  type Parent,
  type Text,
} from '../tree';
import { areFarApart, INKS, nameOfHighlight, nameOfInk, tintOf } from './colours';
import { toPixels, type Declarations } from './declarations';
import { labelList } from './lists';
import type { Look, Looks } from './looks';
import { fromSymbolFont } from './symbol-fonts';

const SMALL_TEXT_PX = 14;
const BOX = 'border:1px solid';
const SPENT_ATTRIBUTE = /^(class|id|color|face|size|data-emoticon)$/;

/** Rewrites each style that can carry meaning in one plain form. The allow-list drops the rest. */
export function writeFormatting(root: Parent, looks: Looks): void {
  const inks = createPalette(nameOfInk);
  const highlights = createPalette(nameOfHighlight);

  /** Colours and lines go on the text itself, so that an inner style undoes an outer one. */
  function formatText(text: Text, look: Look): Child {
    if (!text.value.trim()) return text;
    text.value = fromSymbolFont(text.value, look.font);
    let node: Child = text;
    if (look.isStruck) node = createElement('s', {}, [node]);
    if (look.isUnderlined) node = createElement('u', {}, [node]);
    const colour = inks.name(look.ink);
    if (!colour) return node;
    const attributes = { [COLOUR_ATTRIBUTE]: colour, style: `color:${INKS[colour]}` };
    return createElement('span', attributes, [node]);
  }

  function formatElement(element: Element, { own, background }: Look, script?: string): Child[] {
    const highlight = highlights.name(background);
    const list = labelList(element, own);
    const styles = [...emphasisOf(own), list.style];
    if (isBoxed(element, own)) styles.push(BOX);
    if (highlight) styles.push(`background-color:${tintOf(highlight)}`);
    // Its own black would be unreadable on a tint in a dark theme.
    if (element.tagName === 'mark') styles.push('color:inherit');
    // Google Docs wraps all that it copies in one of these.
    if (element.tagName === 'b' && /^(normal|400)$/.test(own['font-weight'] ?? '')) {
      element.tagName = 'span';
    }
    keepLayout(element, own);
    setAttribute(element, HIGHLIGHT_ATTRIBUTE, highlight);
    setAttribute(element, COLOUR_ATTRIBUTE);
    setAttribute(element, 'style', styles.filter(Boolean).join(';') || undefined);
    const kept = isSpent(element) ? element.childNodes : [element];
    const shown = script ? [createElement(script, {}, kept)] : kept;
    if (list.isChanged) return [...shown, ...sayLost('changed-labels')];
    const hasPicture = (own['background-image'] ?? own.background)?.includes('url(');
    return hasPicture ? [...shown, ...sayLost('lost-picture')] : shown;
  }

  function format(parent: Parent, outerScript?: string): void {
    const children = parent.childNodes.flatMap((node) => {
      const look = looks.get(isText(node) ? parent : (node as Element));
      if (look && isText(node)) return formatText(node, look);
      if (!look || !isElement(node)) return node;
      const isScript = /^su[bp]$/.test(node.tagName);
      const script = isScript ? node.tagName : scriptOf(node, look, looks);
      format(node, script ?? outerScript);
      return formatElement(node, look, isScript || script === outerScript ? undefined : script);
    });
    setChildren(parent, children);
  }

  format(root);
  if (inks.hasMerged() || highlights.hasMerged()) {
    setChildren(root, [...root.childNodes, ...sayLost('merged-colours')]);
  }
}

/** Where layout decides how words read: on which line, in which direction, or only once asked for. */
function keepLayout(element: Element, { display, direction = '' }: Declarations): void {
  if (element.tagName === 'span' && display === 'block') element.tagName = 'div';
  if (/^(rtl|ltr)$/.test(direction)) setAttribute(element, 'dir', direction);
  // Bootstrap's "show the answer" panel, whose button needs a script.
  const classes = classesOf(element);
  if (element.tagName === 'div' && classes.includes('collapse') && !classes.includes('show')) {
    element.tagName = 'details';
  }
}

/** A box round some words points at them. Round a block or a cell, it is only layout. */
function isBoxed({ tagName }: Element, { border = '' }: Declarations): boolean {
  // Word writes "none windowtext 1pt", and pasted web pages "0px solid".
  const isDrawn = /solid|dashed|dotted|double/.test(border) && !/(^| )0[a-z]*( |$)/.test(border);
  return isDrawn && /^(span|font|b|strong|i|em)$/.test(tagName);
}

/** A span that only carried styles. Editors and filters leave them by the hundred. */
function isSpent({ tagName, attrs }: Element): boolean {
  return /^(span|font)$/.test(tagName) && attrs.every(({ name }) => SPENT_ATTRIBUTE.test(name));
}

/** Names colours, and notices when two that differ get the same name. */
function createPalette(nameOf: (colour: Colord) => Colour | undefined) {
  const firsts = new Map<Colour, Colord>();
  let hasMerged = false;
  return {
    hasMerged: () => hasMerged,
    name(colour: Colord | undefined): Colour | undefined {
      const name = colour && nameOf(colour);
      if (!name) return undefined;
      const first = firsts.get(name) ?? colour;
      firsts.set(name, first);
      // Greys are a page's furniture, such as the stripes of a table.
      hasMerged ||= name !== 'grey' && areFarApart(first, colour);
      return name;
    },
  };
}

function emphasisOf(own: Declarations): string[] {
  const lines = own['text-decoration-line'] ?? own['text-decoration'] ?? '';
  return [
    /^(bold|[6-9]00)/.test(own['font-weight'] ?? '') ? 'font-weight:bold' : '',
    /^(italic|oblique)/.test(own['font-style'] ?? '') ? 'font-style:italic' : '',
    own['text-align'] === 'center' ? 'text-align:center' : '',
    lines.includes('overline') ? 'text-decoration:overline' : '',
  ];
}

function scriptOf(element: Element, look: Look, looks: Looks): 'sup' | 'sub' | undefined {
  const rise = riseOf(look.own, () => isSetSmall(element, looks));
  if (!rise || isBlock(element) || !textIn(element).trim()) return undefined;
  // Word shifts a picture of a formula too, to line it up.
  if (elementsIn(element).some(({ tagName }) => tagName === 'img')) return undefined;
  return rise > 0 ? 'sup' : 'sub';
}

/** Editors put each style in a span of its own, so the size may be set just inside or outside. */
function isSetSmall(element: Element, looks: Looks): boolean {
  const words = textIn(element);
  const around = parentOf(element);
  const wrappers = around?.childNodes.length === 1 && !isBlock(around) ? [around] : [];
  return [element, ...wrappers, ...childrenOf(element)].some((one) => {
    const size = looks.get(one)?.own['font-size'] ?? '';
    return (toPixels(size) < SMALL_TEXT_PX || size.includes('small')) && textIn(one) === words;
  });
}

/** Above zero for raised text, and below for lowered. */
function riseOf(own: Declarations, isSmall: () => boolean): number {
  const { 'vertical-align': align = '', 'font-variant-position': variant } = own;
  const features = own['font-feature-settings'] ?? '';
  if (align === 'super' || variant === 'super' || features.includes('sups')) return 1;
  if (align === 'sub' || variant === 'sub' || features.includes('subs')) return -1;
  // At full size, these only line a box up with its neighbours.
  if (align.endsWith('top') && isSmall()) return 1;
  if (align.endsWith('bottom') && isSmall()) return -1;
  const shift = own.position === 'relative' ? -toPixels(own.top) || toPixels(own.bottom) : 0;
  const rise = toPixels(align) || shift;
  return Math.abs(rise) >= 2.5 ? rise : 0;
}
