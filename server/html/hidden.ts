import { toPixels, type Declarations } from './styles/declarations';
import type { Look, Looks } from './styles/looks';
import { isElement, isText, rewrite, textIn, type Element, type Parent } from './tree';

/** Their text is never drawn. `xml` holds Word's settings. */
const UNDRAWN =
  /^(script|style|template|noscript|noembed|noframes|title|xml|textarea|select|datalist|rp)$/;
const DRAWN_WHOLE = /^(img|svg|math|audio|video|iframe|object|embed)$/;
const OFF_THE_PAGE_PX = -999;
const MIN_CONTRAST = 1.1;

/** Takes out all that a reader of the author's page would not see, since it may be the key. */
export function removeHidden(root: Parent, looks: Looks): void {
  rewrite(root, (node) => {
    if (isText(node)) {
      const look = looks.get(node.parentNode);
      return look && (look.isInvisible || look.isTiny) && node.value.trim() ? [] : undefined;
    }
    return !isElement(node) || isHidden(node, looks.get(node)) ? [] : undefined;
  });
  removeCamouflaged(root, looks);
}

function isHidden({ tagName, namespaceURI }: Element, look: Look | undefined): boolean {
  // A drawing needs its own styles, and its title describes it.
  if (namespaceURI.endsWith('svg') && /^(style|title)$/.test(tagName)) return false;
  if (UNDRAWN.test(tagName)) return true;
  if (!look) return false;
  return (look.isInvisible && DRAWN_WHOLE.test(tagName)) || isStyledAway(look.own);
}

function isStyledAway(own: Declarations): boolean {
  const isClipped = /hidden|clip/.test([own.overflow, own['overflow-x'], own['overflow-y']].join());
  const isAtMost = (limit: number, ...properties: string[]) =>
    properties.some((property) => toPixels(own[property]) <= limit);
  return (
    own.display === 'none' ||
    own['content-visibility'] === 'hidden' ||
    Number.parseFloat(own.opacity ?? '') < 0.05 ||
    (isClipped && isAtMost(1, 'width', 'height', 'max-width', 'max-height')) ||
    isAtMost(OFF_THE_PAGE_PX, 'left', 'right', 'top', 'text-indent', 'margin-left') ||
    /^rect\(([01](px)?[ ,]*){4}\)/.test(own.clip ?? '') ||
    /^(inset\((50|100)%\)|circle\(0(px|%)?\))/.test(own['clip-path'] ?? '') ||
    /opacity\(0%?\)|blur\(([3-9]|\d\d)/.test(own.filter ?? '') ||
    /scale[xy]?\(0[,)]/.test(own.transform ?? '') ||
    own['mso-hide'] === 'all' ||
    (own['mso-element'] ?? own['mso-special-character'] ?? '').startsWith('comment')
  );
}

/** White on white, or black on black. If that is all there is, it was pasted from a dark page, and is meant to be read. */
function removeCamouflaged(root: Parent, looks: Looks): void {
  const isCamouflaged = (parent: Parent | null) => {
    const { plainInk, ink = plainInk, backdrop } = looks.get(parent) ?? {};
    if (!ink || (parent && isElement(parent) && parent.namespaceURI.endsWith('svg'))) return false;
    return ink.alpha() < 0.05 || (!!backdrop && blendsIn(ink, backdrop));
  };
  const hasPlainWords = (parent: Parent): boolean =>
    parent.childNodes.some((node) =>
      isElement(node)
        ? DRAWN_WHOLE.test(node.tagName) || hasPlainWords(node)
        : textIn(node).trim() && !isCamouflaged(parent),
    );
  if (!hasPlainWords(root)) return;
  rewrite(root, (node) =>
    isText(node) && node.value.trim() && isCamouflaged(node.parentNode) ? [] : undefined,
  );
}

function blendsIn(ink: NonNullable<Look['ink']>, backdrop: NonNullable<Look['ink']>): boolean {
  const [a, b] = [ink.toRgb(), backdrop.toRgb()];
  // Red on green has no contrast either, and is still seen.
  const isSameHue = Math.hypot(a.r - b.r, a.g - b.g, a.b - b.b) < 40;
  return isSameHue && ink.contrast(backdrop) < MIN_CONTRAST;
}
