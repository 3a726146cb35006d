import { attributeOf, childrenOf, type Element } from '../tree';
import { parseDeclarations, type Declarations } from './declarations';

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_ROMAN = 3999;

function toRoman(number: number): string {
  const [letters = '', worth = 0] = ROMAN.find(([, value]) => value <= number) ?? [];
  return letters && letters + toRoman(number - worth);
}

function inLetters(alphabet: string) {
  return function spell(number: number): string {
    if (number < 1) return '';
    const index = number - 1;
    return spell(Math.floor(index / alphabet.length)) + alphabet.charAt(index % alphabet.length);
  };
}

const latin = inLetters('abcdefghijklmnopqrstuvwxyz');
const inDigits = (digits: string) => (number: number) =>
  String(number).replace(/\d/g, (digit) => digits.charAt(Number(digit)));

/** The styles that count, each with its way of writing a number. */
const COUNTERS = new Map<string, (number: number) => string>([
  ['decimal', String],
  ['decimal-leading-zero', (number) => String(number).padStart(2, '0')],
  ['lower-alpha', latin],
  ['upper-alpha', (number) => latin(number).toUpperCase()],
  ['lower-roman', toRoman],
  ['upper-roman', (number) => toRoman(number).toUpperCase()],
  ['lower-greek', inLetters('αβγδεζηθικλμνξοπρστυφχψω')],
  ['arabic-indic', inDigits('٠١٢٣٤٥٦٧٨٩')],
  ['persian', inDigits('۰۱۲۳۴۵۶۷۸۹')],
]);
const BULLETS = ['disc', 'circle', 'square'];
export const LIST_STYLES = [...COUNTERS.keys(), ...BULLETS, 'none'];

const TYPES = new Map([
  ['1', 'decimal'],
  ['a', 'lower-alpha'],
  ['A', 'upper-alpha'],
  ['i', 'lower-roman'],
  ['I', 'upper-roman'],
]);
const NOT_A_STYLE = /^(inside|outside|inherit|initial|unset|revert|url\(.*|)$/;

/** The labels of a list or an item as an inline style, which outranks any page's own. */
export function labelList(element: Element, own: Declarations) {
  if (!/^(ol|ul|li)$/.test(element.tagName)) return { style: '', isChanged: false };
  const words = (own['list-style-type'] ?? own['list-style'] ?? '').split(/\s+/);
  const wanted =
    words.find((word) => !NOT_A_STYLE.test(word))?.replace('latin', 'alpha') ??
    TYPES.get(attributeOf(element, 'type') ?? '');
  const isKnown = wanted !== undefined && LIST_STYLES.includes(wanted);
  return {
    style: isKnown ? `list-style-type:${wanted}` : '',
    isChanged: wanted !== undefined && !isKnown && element.tagName === 'ol',
  };
}

/** What each item of a list is labelled with, such as "b.". Empty for a bullet. */
export function labelsOf(list: Element): Map<Element, string> {
  const styleOf = (element: Element) =>
    parseDeclarations(attributeOf(element, 'style'))['list-style-type'] ??
    TYPES.get(attributeOf(element, 'type') ?? '');
  const numberIn = (element: Element, name: string) =>
    /^-?\d{1,9}$/.test(attributeOf(element, name) ?? '')
      ? Number(attributeOf(element, name))
      : null;

  const items = childrenOf(list).filter(({ tagName }) => tagName === 'li');
  const step = attributeOf(list, 'reversed') === undefined ? 1 : -1;
  let next = numberIn(list, 'start') ?? (step > 0 ? 1 : items.length);
  return new Map(
    items.map((item) => {
      const number = numberIn(item, 'value') ?? next;
      next = number + step;
      const style = styleOf(item) ?? styleOf(list) ?? (list.tagName === 'ol' ? 'decimal' : 'disc');
      const write = COUNTERS.get(style);
      return [item, write ? `${number < 1 || number > MAX_ROMAN ? number : write(number)}.` : ''];
    }),
  );
}
