/** What the words of a key mean. */

import { latinDigits } from '#contract/digits';
import { ContentError, quoted } from '../../problems';
import { NUMBERED, readLabel, readLetter, readNumber, UNLABELLED } from './lines';
import type { Key } from './question';

const TRUE = /^(?:true|t|صح|صحيح|صحيحة|صواب|ص|[✓✔✅√])$/;
const FALSE = /^(?:false|f|خطا|خاطئ|خاطئة|غلط|خ|[✗✘✖❌×])$/;
const SEPARATOR = /\s*(?:[,،;&+/]|\s)\s*(?:(?:and|&|و)\s+|و(?=\S))?/i;
const REMARK = /\s+[–—-]\s+|\s+(?=\(|because\b|since\b|لأن)|[.,;:،]\s+|\t/i;
const SPECIES = /^[A-Z]\. [a-z]{3}/;

/** The style of choices that are in a sheet's columns, and may be named by letter or by number. */
export const COLUMN = 'column';

/** The places that a key names by their labels, and the place whose words it repeats. */
export interface Meanings {
  byLabel: number[] | null;
  byWords: number[] | null;
  /** What the key goes on to say, which is feedback. */
  remark: string;
}

/** How a paper writes its keys. That others are letters says nothing of what a number means. */
export type Habit = 'letters' | 'numbers' | 'words' | null;

export function labelsIn(key: string): Habit {
  return /^\(?[\d٠-٩]/.test(key) ? 'numbers' : 'letters';
}

export function readTruth(text: string): boolean | null {
  const word = fold(text).replace(/^[([](.*)[)\]]$/, '$1');
  return TRUE.test(word) || (FALSE.test(word) ? false : null);
}

/** "B", "A, C" or "أ و ج". */
export function readLetters(text: string, read = readLetter): number[] | null {
  if (text.length > 60) return null;
  const places = text.split(SEPARATOR).map(read);
  return places.every((place) => place !== null)
    ? [...new Set(places)].sort((a, b) => a - b)
    : null;
}

export function isSameWords(first: string, second: string): boolean {
  const truth = readTruth(first);
  return (
    fold(first) === fold(second) ||
    (truth !== null && first.length > 1 && truth === readTruth(second))
  );
}

/** Cuts "True, since…" or "B - because…" after its first part. */
export function cutRemark(text: string): [string, string] {
  const found = REMARK.exec(text.slice(0, 300));
  return found
    ? [text.slice(0, found.index), text.slice(found.index + found[0].length)]
    : [text, ''];
}

export function findMeanings(key: string, choices: string[], labelling: string): Meanings {
  const given = key
    .replace(/^(?:option|choice|الاختيار|الخيار) ?(?=\S{1,3}$)/i, '')
    .replace(/\s?[✓✔✅]\ufe0f?$/, (tick) => (key === tick ? tick : ''));
  const whole = findWhole(given, choices, labelling);
  if (whole.byLabel ?? whole.byWords) return whole;

  const label = readLabel(given);
  const own = label && choices[label.place];
  if (label && own && label.rest.toLowerCase().startsWith(own.toLowerCase())) {
    const remark = label.rest.slice(own.length);
    if (!/^\s?[\p{L}\d]/u.test(remark) || cutRemark(remark)[0] === '') {
      return { byLabel: [label.place], byWords: null, remark: remark.replace(/^[\s.,;:–—-]+/, '') };
    }
  }
  const [start, remark] = cutRemark(given);
  const first = findWhole(start, choices, labelling);
  // "A. y" may mean choice A or the choice that says y, and "C. difficile" may name no letter.
  const mayNameAnother = [remark, label?.rest ?? '', remark.replace(/^\((.*)\)$/, '$1')].some(
    (words) =>
      choices.some((choice, at) => !first.byLabel?.includes(at) && isSameWords(choice, words)),
  );
  const isSpecies = SPECIES.test(given) && given.split(' ').length < 4;
  const goesOn =
    /^\S{1,3}(?:[ ,]|$)/.test(remark) &&
    readLetter(remark.split(/[ ,]/, 1)[0] ?? '') !== null &&
    given[start.length] === ',';
  return mayNameAnother || isSpecies || goesOn || /^\(?(?:or|أو) /i.test(remark)
    ? whole
    : { ...first, remark };
}

function findWhole(given: string, choices: string[], labelling: string): Meanings {
  const exact = choices.flatMap((choice, at) => (choice === given ? at : []));
  const same = choices.flatMap((choice, at) => (isSameWords(choice, given) ? at : []));
  const byWords = [exact, same].find(({ length }) => length === 1) ?? null;

  const label = readLabel(given);
  const repeats =
    label && isSameWords(choices[label.place] ?? '', label.rest) ? [label.place] : null;
  const takesEither = labelling.startsWith(COLUMN) || labelling === UNLABELLED;
  const letters =
    /^[A-H]{2,5}$/.test(given) && !byWords && isRising(given) ? given.replace(/\B/g, ' ') : given;
  const [, digits = '', rest = ''] = /^\(?(\S{1,2})[.)-] ?(.+)/.exec(given) ?? [];
  const place = readNumber(digits);
  const numbers =
    place !== null && isSameWords(choices[place] ?? '', rest)
      ? [place]
      : readLetters(given, readNumber);
  const named =
    labelling === NUMBERED
      ? numbers
      : (readLetters(letters) ?? repeats ?? (takesEither ? numbers : null));
  const isAmongThem = named?.every((one) => one < choices.length);
  return { byLabel: byWords && !isAmongThem ? null : named, byWords, remark: '' };
}

/**
 * The places of the right choices. `habit` settles a key that is one choice's label and another's
 * words, as "2" is among 2, 4 and 6.
 */
export function settle(
  { line, text }: Key,
  { byLabel, byWords }: Meanings,
  count: number,
  habit: Habit,
): number[] {
  const refuse = (fault: string) =>
    new ContentError(`Its key, ${quoted(text)}, ${fault}`, line, 'unclear_key');
  const isDoubtful = byLabel && byWords && byLabel.join() !== byWords.join();
  if (isDoubtful && habit !== 'words' && habit !== labelsIn(text)) {
    throw refuse(
      'is the label of one choice and the words of another. Give both, as in "B. Ulna".',
    );
  }
  const places = isDoubtful && habit === 'words' ? byWords : (byLabel ?? byWords);
  if (!places)
    throw refuse("does not name one choice. Give the choice's label, or all of its words.");
  if (places.some((place) => place >= count)) throw refuse('is not among its choices.');
  return places;
}

function isRising(letters: string): boolean {
  return Array.from(letters).every((letter, at) => letter > letters.charAt(at - 1));
}

function fold(text: string): string {
  return latinDigits(text.toLowerCase())
    .replace(/[\u064b-\u0652"“”ـ]|\ufe0f/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[أإآ]/g, 'ا')
    .replace(/\s+/g, ' ')
    .replace(/ ?\.$/, '')
    .trim();
}
