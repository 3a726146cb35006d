export interface Line {
  number: number;
  text: string;
  isAfterBlank: boolean;
  /** Set if it starts as a choice does. So does "E. coli", so its neighbours have the last word. */
  label: Label | null;
}

export interface Label {
  /** From 0 for A. */
  place: number;
  /** Its case and punctuation, with the letter made the same for all. */
  style: string;
  rest: string;
}

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const ARABIC = 'ابجدهوزح';
const LETTER = String.raw`([a-zأإ${ARABIC}])ـ?`;
const LABEL = new RegExp(String.raw`^[(\[]?${LETTER}(?: ?(?:\.\)|\)\.|\.-|[.):：\]–—-])|\t)`, 'i');
const LETTER_ALONE = new RegExp(String.raw`^[(\["'“‘]?${LETTER}[)\]"'”’]?\.?$`, 'i');
const ANSWER_WORD = String.raw`(?:correct )?ans(?:wer)?|ال[إا]جاب[ةه](?: الصحيح[ةه])?|الجواب(?: الصحيح)?`;
const ANSWER = new RegExp(
  String.raw`^(?:${ANSWER_WORD})(?:\s*[:：=–—-][\s-]*|\.?\s+(?=\(?\S\)?\.?$))`,
  'i',
);
/** A stem may start with these words too, so they count only before a choice's letter or number. */
const LOOSE_ANSWER =
  /^(?:the )?(?:(?:correct|right|best) (?:answer|option|choice)|answer(?: key)?|correct|key)(?:(?: is)?\s*[:：=–—-][\s-]*| is\s+)/i;
const NUMBER_ALONE = /^\(?([\d٠-٩]{1,2})\)?\.?$/;
/** Arabic editors put these around letters and punctuation. */
const DIRECTION_MARKS = /[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]/g;

/** The lines that hold something. */
export function* linesOf(file: string): Generator<Line> {
  let isAfterBlank = false;
  for (const [index, raw] of file.split('\n').entries()) {
    const text = raw.replace(DIRECTION_MARKS, '').trim();
    if (text) yield { number: index + 1, text, isAfterBlank, label: readLabel(text) };
    isAfterBlank = text === '';
  }
}

export function readLabel(text: string): Label | null {
  const [found, letter] = LABEL.exec(text) ?? [];
  if (!found || !letter) return null;
  const style = found
    .replace(/[A-Z]/, 'A')
    .replace(/[a-z]/, 'a')
    .replace(/[ء-ي]+/, 'ا');
  return { place: placeOf(letter), style, rest: text.slice(found.length).trim() };
}

/** The place of a letter that stands by itself. */
export function readLetter(text: string): number | null {
  const letter = LETTER_ALONE.exec(text)?.[1];
  return letter ? placeOf(letter) : null;
}

/** The place of a number that stands by itself, from 0 for 1. */
export function readNumber(text: string): number | null {
  const digits = NUMBER_ALONE.exec(text)?.[1] ?? '';
  const number = Number(digits.replace(/\D/g, (digit) => String(digit.charCodeAt(0) % 16)));
  return number > 0 ? number - 1 : null;
}

/** What follows "ANSWER:" or the like, if that is how the line starts. */
export function answerIn({ text }: Line): string | null {
  const loose = textAfter(LOOSE_ANSWER, text) ?? '';
  const namesChoice = readLetter(loose) ?? readNumber(loose) ?? readLabel(loose);
  return namesChoice === null ? textAfter(ANSWER, text) : loose;
}

export function startsList(lines: Line[], at: number): boolean {
  return lines[at]?.label?.place === 0 && lines[at + 1]?.label?.place === 1;
}

export function textOf(lines: Line[]): string {
  return lines.map(({ text }) => text).join('\n');
}

function textAfter(start: RegExp, text: string): string | null {
  const found = start.exec(text)?.[0];
  return found === undefined ? null : text.slice(found.length);
}

function placeOf(letter: string): number {
  const plain = letter.toLowerCase().replace(/[أإ]/, 'ا');
  return Math.max(LATIN.indexOf(plain), ARABIC.indexOf(plain));
}
