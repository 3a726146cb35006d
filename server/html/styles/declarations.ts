import { attributeOf, classesOf, type Element } from '../tree';

/** CSS values by property, in lower case. */
export type Declarations = Partial<Record<string, string>>;

/** Lenient, since Word writes much that no CSS parser takes. */
export function parseDeclarations(css = ''): Declarations {
  const pairs = css
    .toLowerCase()
    .replace(/\/\*.*?(\*\/|$)/gs, '')
    .split(';')
    .flatMap((declaration) => {
      const colon = declaration.indexOf(':');
      const value = declaration.slice(colon + 1).replace(/! ?important/, '');
      return colon < 0 ? [] : inLonghand(declaration.slice(0, colon).trim(), value.trim());
    });
  return Object.fromEntries(pairs);
}

/** The size, any line height and the families, which follow a `font`'s weight and style. */
const FONT =
  /(?:^| )([\d.]{1,9}[a-z%]+|0|[a-z-]{0,4}(?:small|medium|large)(?:e?r)?)(?: ?\/ ?\S+)? (.+)/;

/** A shorthand also sets what it stands for, so that whichever comes later wins. */
function inLonghand(property: string, value: string): [string, string][] {
  const pairs: [string, string][] = [[property, value]];
  if (property === 'background') pairs.push(['background-color', value]);
  if (property === '-webkit-text-fill-color' && value !== 'currentcolor')
    pairs.push(['color', value]);
  const font = property === 'font' ? FONT.exec(value) : null;
  if (!font) return pairs;
  const [, size = '', family = ''] = font;
  const manner = value.slice(0, font.index);
  return Object.entries({
    'font-size': size,
    'font-family': family,
    'font-weight': /bold|[6-9]00/.test(manner) ? 'bold' : 'normal',
    'font-style': /italic|oblique/.test(manner) ? 'italic' : 'normal',
  });
}

/** Bootstrap's colours, as Moodle's own theme sets them. */
const THEME = {
  primary: '#0f6cbf',
  secondary: '#6a737b',
  success: '#357a32',
  info: '#008196',
  warning: '#f0ad4e',
  danger: '#ca3120',
  muted: '#6a737b',
  light: '#f8f9fa',
  dark: '#343a40',
  white: '#ffffff',
};

const each = (names: string, css: string) => names.split(' ').map((name) => [name, css] as const);

/** What classes mean on a Moodle page, and in what Word pastes. */
const CLASSES = new Map<string, string>([
  ...each('d-none hidden hide text-hide sr-only visually-hidden accesshide', 'display:none'),
  ...each('msocommentreference msocommenttext msocomanchor msocomtxt', 'display:none'),
  // A pasted formula comes twice: as MathML, and as pieces that only KaTeX's own styles arrange.
  ['katex-html', 'display:none'],
  ['invisible', 'visibility:hidden'],
  ['opacity-0', 'opacity:0'],
  ['mark', 'background-color:yellow'],
  ...each('font-weight-bold fw-bold', 'font-weight:bold'),
  ...each('font-italic fst-italic', 'font-style:italic'),
  ...each('sup superscript', 'vertical-align:super'),
  ['subscript', 'vertical-align:sub'],
  ...each('align-top align-text-top', 'vertical-align:top'),
  ...each('align-bottom align-text-bottom', 'vertical-align:bottom'),
  ['small', 'font-size:smaller'],
  ['text-center', 'text-align:center'],
  ['text-decoration-underline', 'text-decoration:underline'],
  ['text-decoration-line-through', 'text-decoration:line-through'],
  ['list-unstyled', 'list-style-type:none'],
  ...Object.entries(THEME).flatMap(([name, colour]) => [
    ...each(`text-${name}`, `color:${colour}`),
    ...each(
      ['bg', 'text-bg', 'badge', 'btn', 'alert', 'table'].map((use) => `${use}-${name}`).join(' '),
      `background-color:${colour}`,
    ),
  ]),
]);
/** Undoes `d-none` on some screens, so its text is no secret. */
const SHOWN_ON_SOME_SCREENS = /^d-(sm|md|lg|xl|xxl)-(?!none)/;

export function declaredByClasses(element: Element): Declarations {
  const classes = classesOf(element).map((name) => name.toLowerCase());
  const isResponsive = classes.some((name) => SHOWN_ON_SOME_SCREENS.test(name));
  const css = classes.map((name) => (isResponsive && name === 'd-none' ? '' : CLASSES.get(name)));
  return parseDeclarations(css.join(';'));
}

/** What old attributes such as `<font color>` stand for. */
export function declaredByAttributes(element: Element): Declarations {
  const { tagName } = element;
  const css = element.attrs.map(({ name, value }) => {
    if (name === 'hidden') return 'display:none';
    if (name === 'bgcolor') return `background-color:${withHash(value)}`;
    if (name === 'align' && tagName !== 'table') return `text-align:${value}`;
    if (name === 'color' && tagName === 'font') return `color:${withHash(value)}`;
    if (name === 'face' && tagName === 'font') return `font-family:${value}`;
    const isInDrawing = element.namespaceURI.endsWith('svg');
    return isInDrawing && /^(display|visibility|opacity)$/.test(name) ? `${name}:${value}` : '';
  });
  if (tagName === 'mark') css.push('background-color:yellow');
  if (tagName === 'small') css.push('font-size:smaller');
  if (tagName === 'center') css.push('text-align:center');
  if (tagName === 'dialog' && attributeOf(element, 'open') === undefined) css.push('display:none');
  return parseDeclarations(css.join(';'));
}

const withHash = (colour: string) => colour.replace(/^[\da-f]{6}$/i, '#$&');

const PIXELS_IN: Partial<Record<string, number>> = {
  pt: 4 / 3,
  em: 16,
  rem: 16,
  ex: 8,
  '%': 0.16,
  in: 96,
  cm: 38,
  mm: 3.8,
};

/** Roughly, taking text to be 16 px. NaN for anything but a length. */
export function toPixels(length = ''): number {
  const [, number, unit = ''] = /^([+-]?[\d.]+)([a-z%]*)$/.exec(length) ?? [];
  return Number(number) * (PIXELS_IN[unit] ?? 1);
}
