import { latinDigits } from '#contract/digits';
import type { Paragraph } from './blocks';
import { trim, type Text } from './text';

export interface Line extends Paragraph {
  /** Set if it starts as a choice does. So does "E. coli", so its neighbours have the last word. */
  label: Label | null;
  /** Set if it gives the key of the question above: what follows "Answer:". */
  key?: string;
  /** Set for a page's header or number, or a chat's sender. Its text is then empty. */
  isMargin?: boolean;
}

export interface Label {
  /** From 0 for A. */
  place: number;
  /** Its case and punctuation, with the letter made the same for all. */
  style: string;
  rest: string;
}

/** The styles of a label that is a number, and of one that names no choice. */
export const NUMBERED = '1';
export const UNLABELLED = '-';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const ARABIC = 'ابجدهوزح';
const LETTER = String.raw`([a-zأإ${ARABIC}])ـ?`;
const LABEL = new RegExp(String.raw`^[(\[]?${LETTER}(?: ?(?:\.\)|\)\.|\.-|[.):：\]–—-])|\t)`, 'i');
const LETTER_ALONE = new RegExp(String.raw`^[(\["'“‘]?${LETTER}[)\]"'”’]?\.?$`, 'i');
const NUMBER_ALONE = /^\(?([\d٠-٩]{1,2})\)?\.?$/;

/** Bullets, boxes, stars and ticks, which may stand before a label or in place of one. */
export const SIGNS =
  /^(?:(?:[-+–—]\s|\[[ x]?\]|\( \)|[*•◦▪■●○·➢❖☐☒✓✗✘]|(?![®©™↔-↙♀♂])\p{Extended_Pictographic}\ufe0f?)\s*){1,3}/iu;

const NUMBER_WORD = String.raw`(?:q|question|mcq|س|سؤال|السؤال)`;
const WORDED_NUMBER = new RegExp(
  String.raw`^${NUMBER_WORD}\.? ?(?:no\.? ?|#|رقم )?\(?([\d٠-٩]{1,4})(?![\d٠-٩\p{L}])( ?[.):/–—-](?![\d٠-٩])[):-]?)?\s*`,
  'iu',
);
const PLAIN_NUMBER = /^[([]?([\d٠-٩]{1,4})( ?[.):\]/–—ـ-](?![\d٠-٩])[)-]?|\t)\s*/;
export const QUESTION_WORD = new RegExp(String.raw`^${NUMBER_WORD} ?[:)]\s*`, 'i');

export interface QuestionNumber {
  value: number;
  style: string;
  rest: string;
  /** False for "5-HT" and "Q10 is", which are numbers only where the neighbours count with them. */
  isSure: boolean;
}

export function toLine(paragraph: Paragraph, text: Text = paragraph): Line {
  const trimmed = trim(text);
  return { ...paragraph, ...trimmed, label: readSignedLabel(trimmed.text) };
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

/** The label of "*A. Liver" or "- [x] b) Ulna". */
export function readSignedLabel(text: string): Label | null {
  return readLabel(text.replace(SIGNS, ''));
}

/** The place of a letter that stands by itself. */
export function readLetter(text: string): number | null {
  const letter = LETTER_ALONE.exec(text)?.[1];
  return letter ? placeOf(letter) : null;
}

/** The place of a number that stands by itself, from 0 for 1. */
export function readNumber(text: string): number | null {
  const number = Number(latinDigits(NUMBER_ALONE.exec(text)?.[1] ?? ''));
  return number > 0 ? number - 1 : null;
}

export function readQuestionNumber({ text }: Text): QuestionNumber | null {
  const worded = WORDED_NUMBER.exec(text);
  const [found, digits = '', sign = ''] = worded ?? PLAIN_NUMBER.exec(text) ?? [];
  if (!found) return null;
  const rest = text.slice(found.length);
  const isSure = worded ? sign !== '' || rest === '' : !/(?:[/–:-]|\d\t)$/.test(found);
  const style = worded ? 'Q' : sign.trim();
  return { value: Number(latinDigits(digits)), style, rest, isSure };
}

/** Whether a line that is no choice starts as a question does, by a number or "Q:". */
export function opensQuestion(line: Line): boolean {
  if (line.label && !QUESTION_WORD.test(line.text)) return false;
  const number = readQuestionNumber(line);
  return number
    ? number.isSure || /^\p{Lu}\p{Ll}* |^[ء-ي]/u.test(number.rest)
    : QUESTION_WORD.test(line.text);
}

export function isNumberOne(line: Text | undefined): boolean {
  return line !== undefined && readQuestionNumber(line)?.value === 1;
}

export function asks(line: Text | undefined): boolean {
  return /[?؟]$/.test(line?.text ?? '');
}

export function startsList(lines: Line[], at: number): boolean {
  return lines[at]?.label?.place === 0 && lines[at + 1]?.label?.place === 1;
}

/** The same, where the first choice may run over several lines. */
export function startsWrappedList(lines: Line[], at: number): boolean {
  if (lines[at]?.label?.place !== 0) return false;
  const next = lines.slice(at + 1, at + 6).find((line) => line.label ?? opensQuestion(line));
  return next?.label?.place === 1;
}

function placeOf(letter: string): number {
  const plain = letter.toLowerCase().replace(/[أإ]/, 'ا');
  return Math.max(LATIN.indexOf(plain), ARABIC.indexOf(plain));
}
