/** Numbers, bullets and bare letters start many an ordinary line, so their neighbours decide. */

import { isFurniture } from './furniture';
import { answerIn, explanationOn } from './key-lines';
import { isSameWords, readTruth } from './keys';
import {
  asks,
  NUMBERED,
  opensQuestion,
  readLabel,
  readNumber,
  SIGNS,
  startsWrappedList,
  UNLABELLED,
  type Label,
  type Line,
} from './lines';
import { hasMark } from './marks';

const NUMBER_LABEL = /^\(?([\d٠-٩]{1,2}) ?[.):\t–-](?![\d٠-٩])\s*/;
const BARE_LETTER = /^(\p{L})\s+/u;
const MAX_UNLABELLED = 8;

type ReadLabel = (text: string, place: number) => Label | null;

/** Labels the choices that have no letters, in the lines between one key and the next. */
export function withLooseLabels(given: Line[], key: string | undefined): Line[] {
  const lines = key === undefined ? given : withoutStemLabels(given);
  const isLettered = lines.some((_, at) => startsWrappedList(lines, at));
  const last = lines.at(-1);
  if (key !== undefined && last && !readLabel(last.text)) {
    const read = readNumber(key) === null ? readBareLetter : readNumberLabel;
    const labelled = labelLists(lines, read, () => true);
    if (labelled.at(-1) !== last) return labelled;
  }
  if (isLettered) return lines;

  // "- E. coli" is a bullet here.
  const unlettered = lines.map((line) => ({ ...line, label: readLabel(line.text) }));
  for (const read of [readBullet, readSignedNumber]) {
    const labelled = labelLists(unlettered, read, areChoices(unlettered, key, read === readBullet));
    if (labelled.some((line, at) => line !== unlettered[at])) return labelled;
  }
  return key === undefined ? unlettered : labelByKey(unlettered, key);
}

/** "- a) …" is part of the stem where the choices below it have no bullets. */
function withoutStemLabels(lines: Line[]): Line[] {
  const isBulleted = (line: Line) => SIGNS.test(line.text) && !hasMark(line);
  const end = lines.findLastIndex((line) => line.label && isBulleted(line)) + 1;
  const below = lines.slice(end);
  const isListedBelow =
    below.some((_, at) => startsWrappedList(below, at)) ||
    (below.length > 2 && !below.some((line) => explanationOn(line) !== null));
  const startsAnother = below.slice(0, 1).some(opensQuestion);
  if (
    end === 0 ||
    !isListedBelow ||
    startsAnother ||
    lines.slice(0, end + 1).some((line) => line.label && hasMark(line))
  )
    return lines;
  return lines.map((line) => (isBulleted(line) ? { ...line, label: null } : line));
}

/** "True" and then "False" are choices, though they have no labels. */
export function labelTruths(lines: Line[]): Line[] {
  const truthAt = (at: number) => {
    const line = lines[at];
    const word = line && !line.label && /^\P{L}{0,6}(\p{L}{2,6})\P{L}{0,4}$/u.exec(line.text)?.[1];
    return word && !/\d/.test(line.text) ? readTruth(word) : null;
  };
  const startsPair = (at: number) =>
    truthAt(at) === true &&
    truthAt(at + 1) === false &&
    (truthAt(at - 1) ?? truthAt(at + 2)) === null &&
    answerIn(lines[at - 1]?.text ?? '') !== '';
  return lines.map((line, at) => {
    const place = [at, at - 1].findIndex(startsPair);
    const rest = line.text.replace(SIGNS, '');
    return place < 0 ? line : { ...line, label: { place, style: UNLABELLED, rest } };
  });
}

export function readNumberLabel(text: string): Label | null {
  const [found = '', digits = ''] = NUMBER_LABEL.exec(text) ?? [];
  const place = readNumber(digits);
  return place === null ? null : { place, style: NUMBERED, rest: text.slice(found.length) };
}

export function readBareLetter(text: string): Label | null {
  const label = BARE_LETTER.test(text) ? readLabel(text.replace(BARE_LETTER, '$1.')) : null;
  return label && { ...label, style: 'A' };
}

const readSignedNumber: ReadLabel = (text) => readNumberLabel(text.replace(SIGNS, ''));

const readBullet: ReadLabel = (text, place) => {
  const rest = text.replace(SIGNS, '');
  return rest === text || readNumberLabel(rest) || asks({ text })
    ? null
    : { place, style: UNLABELLED, rest };
};

/** Tells a list of choices from one in a stem or an explanation, and from a run of questions. */
function areChoices(lines: Line[], key: string | undefined, areBullets: boolean) {
  return (start: number, end: number): boolean => {
    const [stem, next] = [lines[start - 1], lines[end]];
    const list = lines.slice(start, end);
    if (!stem || isFurniture(stem) || list.some(asks)) return false;
    if (!next && key !== undefined) {
      return (
        areBullets ||
        asks(stem) ||
        list.some(({ text }) => isSameWords(text.replace(NUMBER_LABEL, ''), key))
      );
    }
    const above = lines.slice(Math.max(0, start - 10), start);
    const opening = above.findLast(
      (one) => asks(one) || opensQuestion(one) || explanationOn(one) !== null,
    );
    if (opening && explanationOn(opening) !== null) return false;
    const endsQuestion =
      !next || opensQuestion(next) || isFurniture(next) || explanationOn(next) !== null;
    const marked = list.filter(hasMark).length;
    if (marked > 0 && marked < list.length) return areBullets || opening !== undefined;
    return endsQuestion ? opening !== undefined : asks(stem);
  };
}

function labelLists(
  lines: Line[],
  read: ReadLabel,
  isWanted: (start: number, end: number) => boolean,
): Line[] {
  const labelled = [...lines];
  for (let start = 0; start < lines.length; start++) {
    const list: Line[] = [];
    for (let line = lines[start]; line; line = lines[start + list.length]) {
      const label =
        isFurniture(line) || explanationOn(line) !== null ? null : read(line.text, list.length);
      if (
        label?.place !== list.length ||
        (list.length > 1 && isNextStem(lines, start + list.length))
      )
        break;
      list.push({ ...line, label });
    }
    if (list.length < 2) continue;
    if (isWanted(start, start + list.length))
      for (const [at, line] of list.entries()) labelled[start + at] = line;
    start += list.length - 1;
  }
  return labelled;
}

/** Question 5 after choice 4. */
function isNextStem(lines: Line[], at: number): boolean {
  const [first, second] = [1, 2].map(
    (by) => readSignedNumber(lines[at + by]?.text ?? '', 0)?.place,
  );
  return first === 0 && second === 1;
}

/** Lines with no label at all are choices if they follow the question and the key repeats one. */
function labelByKey(lines: Line[], key: string): Line[] {
  const start = lines.findLastIndex(({ text }) => /[?؟:]$/.test(text)) + 1;
  const list = lines.slice(start);
  const isList = start > 0 && list.length > 1 && list.length <= MAX_UNLABELLED;
  if (!isList || !list.some(({ text }) => isSameWords(text, key))) return lines;
  return lines.map((line, at) =>
    at < start
      ? line
      : { ...line, label: { place: at - start, style: UNLABELLED, rest: line.text } },
  );
}
