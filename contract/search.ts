// How Study's search compares text: in SQL on the server, and with `matchesSearch` on a device.

const MAX_TERMS = 10;

/** Letters that people type one for another. Hamza and madda are marks, so they go anyway. */
const ALIKE: Record<string, string> = {
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ک: 'ك',
  '’': "'",
  '−': '-',
};
const ALIKE_LETTER = new RegExp(`[${Object.keys(ALIKE).join('')}]`, 'g');
/** Accents, vowel marks, the stretching tatweel, and what takes no room. */
const IGNORED = /[\p{M}\p{Cf}ـ]/gu;
/** Where a number's power begins. Flattened like the 2 of CO₂, 10⁹ would be 109. */
const POWER = /(?<=\d)(?=[⁺⁻]?[⁰¹²³⁴-⁹])/g;

/**
 * Text as searches compare it. Done here, since databases disagree on case and accents. Stored text
 * has been through this, so a new leniency belongs in `searchTerms`, where it reaches that text too.
 */
export function foldText(text: string): string {
  return text
    .replace(POWER, '^')
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/\p{Cc}/gu, ' ')
    .replace(ALIKE_LETTER, (letter) => ALIKE[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** What is searched: the folded text, then "xray" for its "x-ray" and "crohns" for its "crohn's". */
export function searchableText(text: string): string {
  const folded = foldText(text);
  const closedUp = folded
    .split(/[^\p{L}\p{N}\p{Pd}']+/u)
    .filter((word) => /\p{L}[\p{Pd}'][\p{L}\p{N}]/u.test(word))
    .map((word) => word.replace(/[\p{Pd}']/gu, ''));
  return [folded, ...new Set(closedUp)].join(' ');
}

/** The spellings of a word or phrase, any of which will do. A space stands for any one character. */
export type SearchTerm = string[];

const QUOTED = /["“”„«»]([^"“”„«»]*)["“”„«»]/;
/** Punctuation ends a word, unless it is inside a number such as 7.4 or 120/80. */
const WORD = /(?:[^\s\p{P}]|%|(?<=\d)[.,:/٫٬](?=\d))+/gu;
const HYPHENATED = new RegExp(`${WORD.source}(?:[\\p{Pd}']${WORD.source})*`, 'gu');

/** Phones have no keys for these. */
const GREEK = Object.entries({ α: 'alpha', β: 'beta', γ: 'gamma', δ: 'delta', κ: 'kappa' });

/** What a search asks for. Words in quotation marks, or joined by hyphens, must stand together. */
export function searchTerms(search = ''): SearchTerm[] {
  const folded = foldText(search);
  const phrases = folded.split(QUOTED).flatMap((part, index) => {
    if (index % 2 === 1) return part.trim();
    return (part.match(HYPHENATED) ?? []).map((word) => word.replace(/'s$/, ''));
  });
  const terms = [...new Set(phrases)].map(spellingsOf).filter((term) => term.length > 0);
  // Punctuation by itself is looked for as it is.
  if (terms.length === 0 && folded.trim()) return [[folded.trim()]];
  return terms.slice(0, MAX_TERMS);
}

function spellingsOf(phrase: string): SearchTerm {
  const words = phrase.match(WORD);
  if (!words) return [];
  const inNames = words.map((word) =>
    GREEK.reduce((text, [letter, name]) => text.replaceAll(letter, name), word),
  );
  const inLetters = words.map((word) =>
    GREEK.reduce((text, [letter, name]) => text.replaceAll(name, letter), word),
  );
  const joined = [words, inNames, inLetters].flatMap((one) => [one.join(' '), one.join('')]);
  const withPoints = ['.', '٫'].map((point) => words.join(' ').replace(/[.٫]/g, point));
  const asTyped = phrase.replace(/\p{Pd}/gu, ' ').replace(/\s+/g, ' ');
  return [...new Set([...joined, ...withPoints, asTyped])];
}

/** A test of whether every term of a search is in one or other of some searchable texts. */
export function matchesSearch(search: string): (...texts: string[]) => boolean {
  const toPattern = (spelling: string) =>
    spelling.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(' ', '.');
  const patterns = searchTerms(search).map(
    (term) => new RegExp(term.map(toPattern).join('|'), 'su'),
  );
  return (...texts) => patterns.every((pattern) => texts.some((text) => pattern.test(text)));
}
