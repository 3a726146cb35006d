import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import type { Colour } from '#contract/course-text';

extend([a11y, names]);

const MAX_VALUE_LENGTH = 120;

/** The colour in a CSS value, which may be a shorthand such as `background`. */
export function parseColour(value = ''): Colord | undefined {
  const words = value.slice(0, MAX_VALUE_LENGTH).match(/[#\w]+(\([^()]*\))?/g) ?? [];
  return words
    .map((word) => colord(word === 'windowtext' ? 'black' : word))
    .find((colour) => colour.isValid());
}

/** Each hue's name, up to this angle. */
const HUES: [number, Colour][] = [
  [15, 'red'],
  [43, 'orange'],
  [70, 'yellow'],
  [170, 'green'],
  [195, 'teal'],
  [255, 'blue'],
  [297, 'purple'],
  [345, 'pink'],
  [361, 'red'],
];

/** Undefined with less than `minChroma` of 255, where the eye sees only grey. */
function hueOf(colour: Colord, minChroma: number): Colour | undefined {
  const { r, g, b } = colour.toRgb();
  if (Math.max(r, g, b) - Math.min(r, g, b) < minChroma) return undefined;
  const { h, v } = colour.toHsv();
  const name = HUES.find(([limit]) => h < limit)?.[1];
  if (name === 'orange' && v < 68) return 'brown';
  return name === 'pink' && h < 320 && v < 68 ? 'purple' : name;
}

/** Undefined for the blacks and whites that editors give ordinary text, which follows the theme. */
export function nameOfInk(colour: Colord): Colour | undefined {
  const { l } = colour.toHsl();
  return hueOf(colour, 45) ?? (l > 40 && l < 82 ? 'grey' : undefined);
}

/** Undefined for the whites of a page. */
export function nameOfHighlight(colour: Colord): Colour | undefined {
  if (colour.alpha() < 0.1) return undefined;
  const { l } = colour.toHsl();
  return hueOf(colour, l > 80 ? 16 : 45) ?? (l < 94 ? 'grey' : undefined);
}

/** Whether two colours of one name may have been meant to be told apart, as navy and sky blue. */
export function areFarApart(a: Colord, b: Colord): boolean {
  return Math.abs(a.toHsl().l - b.toHsl().l) > 35;
}

/** For where the theme is unknown, as in Anki: each is about 4:1 on white and on near-black. */
export const INKS: Record<Colour, string> = {
  red: '#e5383b',
  orange: '#cc5f00',
  yellow: '#967a00',
  green: '#2a8f3a',
  teal: '#008a94',
  blue: '#3578f0',
  purple: '#9a5ae8',
  pink: '#db3a94',
  brown: '#a56e46',
  grey: '#767c82',
};

/** Translucent, so that the page's own text colour reads on it. */
export function tintOf(colour: Colour): string {
  return `${colour === 'yellow' ? '#ffd500' : INKS[colour]}55`;
}
