/** Keys that are listed by number, at the end of a paper or of each of its sections. */

import { latinDigits } from '#contract/digits';
import { ContentError } from '../../problems';
import type { PaperProblem } from '../format';
import { isCase, isFurniture, mayBeHeading } from './furniture';
import { answerIn, explanationOn, undecorated } from './key-lines';
import { cutRemark, readLetters, readTruth } from './keys';
import { asks, opensQuestion, readNumber, readQuestionNumber, type Line } from './lines';
import type { Key, Written } from './question';
import { ending, type Text } from './text';

export interface ListedKey extends Key {
  number: number;
  feedback: Text[];
}

const HEADING =
  /^(?:(?:the |model |correct |mcqs? )*(?:answers?(?: keys?| sheet)?|keys?(?: answers?)?|solutions)(?: (?:and|with|&) explanations?| (?:to|for|of) .{1,40})?|(?:مفتاح |نموذج )?(?:ال[إا]جاب(?:ات|ة|ه)|الأجوبة|الحل|الحلول)(?: الصحيحة| النموذجية)?)\s*(?:[:：]\s*|$)/i;
const ONE_KEY = /^(?:(?:correct )?answer|key|ال[إا]جاب[ةه](?: الصحيحة)?|الحل)\s*[:：]?\s*$/i;
const COLUMN_HEADINGS =
  /^(?:(?:q|question|no|number|#|answer|ans|key|explanation|correct|م|رقم|السؤال|ال[إا]جاب[ةه]|الصحيح[ةه]|الشرح)[.:]?\s*)+$/i;
const PAIR = /(?<![^\s,;،|])(?:q|س)?\(?([\d٠-٩]{1,4})(?![\d٠-٩])\s*[.):=–-]?\s*/gi;
const MAX_LENGTH = 20_000;

/** Takes the lists of keys out of a paper. */
export function takeKeyLists(lines: Line[]): { rest: Line[]; lists: ListedKey[][] } {
  const rest: Line[] = [];
  const lists: ListedKey[][] = [];
  let hasOpenChoices = false;
  let searched = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const heading = headingOf(line);
    const mayStart =
      heading !== undefined || hasOpenChoices || (line.gap > 0 && readPairs(line).length > 2);
    const list = mayStart && at > 0 && at >= searched ? readList(lines, at, heading) : null;
    if (list?.isKeys) {
      lists.push(list.keys);
      hasOpenChoices = false;
      at = list.end - 1;
    } else {
      if (answerIn(line.text) !== null) hasOpenChoices = false;
      else if (line.label?.place === 1) hasOpenChoices = true;
      rest.push(line);
      searched = Math.max(searched, list?.end ?? 0);
    }
  }
  return { rest, lists };
}

/** Whether a table's rows, with tabs between their cells, are a list of keys. */
export function areKeyRows(rows: Line[]): boolean {
  const { keys, end } = readList(rows, 0, undefined);
  return keys.length > 1 && end === rows.length;
}

export function isKeyHeading({ text }: Text): boolean {
  return HEADING.exec(text)?.[0] === text;
}

/** "Answers", alone or before the first keys. */
function headingOf(line: Line): string | undefined {
  const text = undecorated(line.text);
  const heading = HEADING.exec(text)?.[0];
  const rest = text.slice(heading?.length);
  return rest === '' || readPairs({ ...line, text: rest }).length > 0 ? heading : undefined;
}

function readList(lines: Line[], start: number, heading: string | undefined) {
  const keys: ListedKey[] = [];
  const isHeaded = heading !== undefined;
  let end = start;
  for (let at = start; at < lines.length; at++) {
    const given = lines[at] as Line;
    const line =
      at === start && isHeaded
        ? { ...given, text: undecorated(given.text).slice(heading.length) }
        : given;
    const last = keys.at(-1);
    const across = readAcross(line, lines[at + 1]);
    const found =
      across ?? readEntries(line, isHeaded && !isQuestion(lines, at) ? (last?.number ?? 0) : null);
    if (found.length > 0) {
      keys.push(...found);
      end = (across ? ++at : at) + 1;
    } else if (last && isHeaded && isRemark(lines, at, end, last)) {
      last.feedback.push(ending(line, explanationOn(line) ?? line.text));
      end = at + 1;
    } else {
      const isBetween = line.text === '' || COLUMN_HEADINGS.test(line.text) || isKeyHeading(line);
      const isTitle = isHeaded && mayBeHeading(line) && !opensQuestion(line) && !line.label;
      if (at - end > 3 || !(isBetween || isTitle)) break;
    }
  }
  // Otherwise they are numbered choices, or statements in a stem.
  const next = lines[end];
  const isInQuestion =
    next &&
    (answerIn(next.text) !== null ||
      next.label?.place === 0 ||
      (asks(next) && next.gap === 0 && !opensQuestion(next)));
  // "Answer:" or "Key:" over a numbered list is one question's, unless every item is a letter.
  const isOwnKey =
    ONE_KEY.test(heading ?? '') &&
    (keys.length < 2 || !keys.every(({ text }) => isShortKey(cutRemark(text)[0])));
  return { keys, end, isKeys: keys.length >= (isHeaded ? 1 : 2) && !isInQuestion && !isOwnKey };
}

/** A key in words must count on from `after`, and is taken only under a heading. */
function readEntries(line: Line, after: number | null): ListedKey[] {
  const pairs = readPairs(line);
  if (pairs.length > 0) return pairs;
  const number = after === null ? null : readQuestionNumber({ text: undecorated(line.text) });
  if (!number?.rest) return [];
  const text = answerIn(number.rest) ?? number.rest;
  const isEntry = number.value > (after ?? 0) || isShortKey(cutRemark(text)[0]);
  return isEntry ? [{ line: line.number, number: number.value, text, feedback: [] }] : [];
}

/** "1-b, 2-a", or "1. b" alone. */
function readPairs({ text: whole, number: line }: Line): ListedKey[] {
  if (whole.length > MAX_LENGTH) return [];
  const text = undecorated(whole);
  const starts = [...text.matchAll(PAIR)];
  const pairs = starts.map(({ 0: found, 1: digits = '', index }, at) => ({
    line,
    number: Number(latinDigits(digits)),
    text: text.slice(index + found.length, starts[at + 1]?.index).replace(/[\s,;،|]{1,9}$/, ''),
    feedback: [],
  }));
  // A table of keys may have more cells than there are questions.
  const filled = pairs.filter((pair) => pair.text !== '');
  return starts[0]?.index === 0 && pairs[0]?.text && filled.every((pair) => isShortKey(pair.text))
    ? filled
    : [];
}

/** A row of numbers over a row of keys. */
function readAcross(line: Line, below: Line | undefined): ListedKey[] | null {
  if (!below || line.text.length > MAX_LENGTH || !/\d$|[٠-٩]$/.test(line.text)) return null;
  const [numbers, keys] = [line, below].map(({ text }) => {
    const cells = text.split(text.includes('\t') ? '\t' : / +/);
    return cells.slice(COLUMN_HEADINGS.test(cells[0] ?? '') ? 1 : 0);
  }) as [string[], string[]];
  const values = numbers.map((cell) => Number(latinDigits(cell).replace(/^q|\.$/gi, '')));
  const counts = values.every((value, at) => value === (values[0] ?? NaN) + at);
  if (!counts || values.length !== keys.length || !keys.every(isShortKey)) return null;
  return keys.map((text, at) => ({
    line: below.number,
    number: values[at] ?? 0,
    text,
    feedback: [],
  }));
}

function isShortKey(text: string): boolean {
  return (readLetters(text) ?? readTruth(text)) !== null;
}

/** Whether a numbered line under a list of keys starts the next section. */
function isQuestion(lines: Line[], at: number): boolean {
  const below = lines
    .slice(at + 1, at + 6)
    .find((line) => line.label ?? (opensQuestion(line) || explanationOn(line) !== null));
  const rest = readQuestionNumber(lines[at] as Line)?.rest ?? '';
  return (
    (asks(lines[at]) || below?.label?.place === 0) &&
    readNumber(rest) === null &&
    !isShortKey(cutRemark(rest)[0])
  );
}

function isRemark(lines: Line[], at: number, end: number, { feedback }: ListedKey): boolean {
  const [line, next] = lines.slice(at, at + 2) as [Line, Line?];
  if (
    at !== end ||
    isFurniture(line) ||
    opensQuestion(line) ||
    (COLUMN_HEADINGS.test(line.text) && explanationOn(line) === null)
  )
    return false;
  if (explanationOn(line) !== null) return true;
  const below = lines.slice(at, at + 6).findIndex(opensQuestion);
  if (isCase(line) && below > 0 && isQuestion(lines, at + below)) return false;
  return (
    next?.label?.place !== 0 &&
    (feedback.length > 0 ? line.gap === 0 || !mayBeHeading(line) : !mayBeHeading(line))
  );
}

/** Gives each key to the question above its list that has its number. Returns the keys that fit none. */
export function assignKeys(lists: ListedKey[][], questions: Written[]): PaperProblem[] {
  const problems: PaperProblem[] = [];
  let from = 0;
  for (const keys of lists) {
    const own = questions.slice(from).filter(({ line }) => line < (keys[0]?.line ?? 0));
    // A second list with no questions of its own repeats or continues the first.
    const above = own.length > 0 ? own : questions.slice(0, from);
    from += own.length;
    const isNumbered =
      new Set(above.map(({ number }) => number)).size > 1 ||
      above.length !== groupByNumber(keys).size;

    for (const [number, listed] of groupByNumber(keys)) {
      const named = isNumbered
        ? above.filter((question) => question.number === number)
        : above.slice(number - 1, number);
      const fits = [named, named.filter((question) => question.keys.length === 0)].find(
        ({ length }) => length === listed.length,
      );
      if (fits) {
        for (const [at, key] of listed.entries()) {
          fits[at]?.keys.push(key);
          fits[at]?.feedback.push(...key.feedback);
        }
      } else if (named.length === 0) {
        const message = `The list of keys has one for question ${number}, but no question above it has that number.`;
        problems.push({ code: 'stray_key', line: listed[0]?.line ?? null, message });
      }
      for (const question of fits ? [] : named) {
        const message = `The number ${number} is not used as often in the list of keys as among the questions. Use each number once.`;
        question.fault ??= new ContentError(message, undefined, 'unclear_key');
      }
    }
  }
  return problems;
}

function groupByNumber(keys: ListedKey[]): Map<number, ListedKey[]> {
  const groups = new Map<number, ListedKey[]>();
  for (const key of keys) {
    const group = groups.get(key.number) ?? [];
    group.push(key);
    groups.set(key.number, group);
  }
  return groups;
}
