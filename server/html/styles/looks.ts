import { colord, type Colord } from 'colord';
import { attributeOf, childrenOf, elementsIn, type Element, type Parent } from '../tree';
import { parseColour } from './colours';
import {
  declaredByAttributes,
  declaredByClasses,
  parseDeclarations,
  toPixels,
  type Declarations,
} from './declarations';
import { declaredByRules, readRules } from './sheets';

/** How an element would look on its author's page. All but the first two pass to its children. */
export interface Look {
  own: Declarations;
  background?: Colord;
  ink?: Colord;
  /** The page's own black, until a link or a style gives its text another colour. */
  plainInk?: Colord;
  /** What is behind its text. Null where that may be a picture, or come from a site's own styles. */
  backdrop: Colord | null;
  font: string;
  isInvisible: boolean;
  isTiny: boolean;
  isStruck: boolean;
  isUnderlined: boolean;
}

export type Looks = Map<Parent | null, Look>;

const PAGE: Look = {
  own: {},
  plainInk: colord('#000000'),
  backdrop: colord('#ffffff'),
  font: '',
  isInvisible: false,
  isTiny: false,
  isStruck: false,
  isUnderlined: false,
};
/** Bootstrap's own `card` is white. */
const MAY_HAVE_BACKGROUND = /bg|btn|badge|dark|head|label|banner|\Scard|inverse|hero/i;

/** Works out the cascade, so that no later step cares which editor wrote a style, or how. */
export function readLooks(root: Parent): Looks {
  const rules = readRules(elementsIn(root));
  const looks: Looks = new Map();
  function visit(element: Element, outer: Look): void {
    const own = {
      ...declaredByAttributes(element),
      ...declaredByClasses(element),
      ...declaredByRules(element, rules),
      ...parseDeclarations(attributeOf(element, 'style')),
    };
    const look = inherit(element, own, outer);
    looks.set(element, look);
    for (const child of childrenOf(element)) visit(child, look);
  }
  for (const child of childrenOf(root)) visit(child, PAGE);
  return looks;
}

function inherit(element: Element, own: Declarations, outer: Look): Look {
  const background = parseColour(own['background-color'] ?? own['mso-highlight']);
  const lines = own['text-decoration-line'] ?? own['text-decoration'] ?? '';
  const size = toPixels(own['font-size']);
  const { visibility = 'inherit', 'font-family': families } = own;
  const font = families?.split(',')[0]?.replace(/["']/g, '').trim() ?? 'inherit';
  return {
    own,
    background,
    ink: parseColour(own.color) ?? (element.tagName === 'a' ? undefined : outer.ink),
    plainInk: element.tagName === 'a' || own.color ? undefined : outer.plainInk,
    backdrop: backdropOf(element, own, background, outer),
    font: font === 'inherit' ? outer.font : font,
    isInvisible: visibility === 'inherit' ? outer.isInvisible : /hidden|collapse/.test(visibility),
    // `font-size: 1em` inside tiny text is still tiny.
    isTiny: size < 2 || (outer.isTiny && !/\d(px|pt|rem)$|^[a-z-]+$/.test(own['font-size'] ?? '')),
    isStruck: outer.isStruck || lines.includes('line-through'),
    isUnderlined: outer.isUnderlined || lines.includes('underline'),
  };
}

function backdropOf(element: Element, own: Declarations, colour: Colord | undefined, outer: Look) {
  if (
    /\b(url|gradient|var)\(/.test(
      [own.background, own['background-image'], own['background-color']].join(),
    )
  )
    return null;
  if (colour?.alpha()) return colour.alpha() === 1 ? colour : null;
  const isUnknown =
    own.position === 'absolute' || MAY_HAVE_BACKGROUND.test(attributeOf(element, 'class') ?? '');
  return isUnknown ? null : outer.backdrop;
}
