import { ContentError } from '../../problems';
import { continuesSentence } from './choices';
import { takeFeedback } from './feedback';
import { isBoldHeading, isCase, isFurniture, isPageNumber, mayBeHeading } from './furniture';
import { explanationOn } from './key-lines';
import { readLetters } from './keys';
import {
  isNumberOne,
  opensQuestion,
  readLabel,
  SIGNS,
  startsList,
  startsWrappedList,
  type Line,
} from './lines';
import { withLooseLabels } from './loose-labels';
import { hasMark } from './marks';
import { isOnlyEmbedded, type Text } from './text';

/** The lines from the end of one question to the end of the next that has choices or a key. */
export interface Part {
  /** The stem, after any headings, and after any numbered questions that have no choices. */
  head: Line[];
  list: Line[];
  answer?: Line;
  feedback: Text[];
  /** The lines that Rounds 0.1 took for the stem. */
  idLines?: Line[];
  fault?: ContentError;
}

const TWO_LISTS =
  'It has two lettered lists. If the first ends a question, add its ANSWER line. If it is part of the text, number it instead.';

/** Cuts a paper after each key, then after each list of choices. Blank lines are too loosely used to go by. */
export function* splitQuestions(lines: Line[]): Generator<Part> {
  let previous: Part | undefined;
  for (let [from, to] = [0, 0]; from <= lines.length; from = ++to) {
    while (to < lines.length && lines[to]?.key === undefined) to++;
    const answer = lines[to];
    const block = withLooseLabels(lines.slice(from, to), answer?.key);
    for (const part of separate(block, answer, previous)) {
      if (previous) yield previous;
      previous = part;
    }
  }
  if (previous) yield previous;
}

function* separate(
  lines: Line[],
  answer: Line | undefined,
  previous: Part | undefined,
): Generator<Part> {
  const starts = lines.flatMap((_, at) => (startsWrappedList(lines, at) ? at : []));
  const answered = answer ? findAnsweredList(lines, answer) : -1;
  let from = 0;
  let fault: ContentError | undefined;

  const explain = (part: Part, until: number | undefined) => {
    const { feedback, taken, doubt } = takeFeedback(
      lines.slice(from, until),
      part.head,
      !answer && !until,
    );
    part.feedback.push(...feedback);
    from += taken;
    fault = doubt ? new ContentError(doubt, undefined, 'unclear_text') : undefined;
  };
  // An explanation may have a lettered list of its own, so the list after that is kept in sight.
  const windowEnd = (index: number) => starts[index + 2];
  if (previous) explain(previous, windowEnd(0));
  let idFrom = from;

  for (const [index, start] of starts.entries()) {
    if (start < from || (answered >= 0 && start >= answered)) continue;
    const next = starts[index + 1] ?? (answered < 0 ? lines.length : answered);
    const end = findEndOfList(lines, start, next);
    const [head, list] = [lines.slice(from, start), lines.slice(start, end)];
    const isOwnQuestion = list.some(hasMark) || lines.slice(end, next).some(opensQuestion);
    const isPlain = startsList(lines, start) && !SIGNS.test(list[0]?.text ?? '');
    if (answered >= 0 && !isOwnQuestion) {
      if (!isPlain) continue;
      if (list[0]?.label?.style !== lines[answered]?.label?.style) {
        fault = new ContentError(TWO_LISTS, undefined, 'unclear_choices');
        continue;
      }
    }
    const part = { head, list, feedback: takeExplanation(list), fault };
    from = end;
    explain(part, windowEnd(index + 1));
    if (isPlain) idFrom = start + countInOrder(lines, start);
    yield part;
  }

  const start = answered < from ? lines.length : answered;
  const [head, list] = [lines.slice(from, start), lines.slice(start)];
  const feedback = takeExplanation(list);
  if (answer ?? head.length > 0) {
    yield { head, list, answer, feedback, fault, idLines: lines.slice(idFrom, start) };
  }
}

/** Where the choices that a key names start, or -1 if its question has none. */
function findAnsweredList(lines: Line[], { key = '' }: Line): number {
  // The last A starts the choices, so a stem may open with "A. fumigatus".
  const explained = lines.findLastIndex(
    (line, at) => explanationOn(line) !== null && lines[at - 1]?.label,
  );
  const isExplainedFirst =
    explained > 0 &&
    !lines.slice(explained).some((line) => opensQuestion(line) || /[?؟]$/.test(line.text)) &&
    !lines.at(-1)?.label;
  const own = isExplainedFirst ? lines.slice(0, explained) : lines;
  const start = own.findLastIndex(({ label }) => label?.place === 0);
  const last = own.findLastIndex(({ label }) => label);
  if (start < 0 || (start === last && !readLetters(key))) return -1;
  const below = own.slice(last + 1);
  const isMarked = own.slice(start, last + 1).some(hasMark);
  const startsAnother = (line: Line) =>
    opensQuestion(line) || (isMarked && line.gap > 0 && !readLetters(key));
  return below.some(startsAnother) ? -1 : start;
}

/** Cuts off an explanation that stands between the choices and their key. */
function takeExplanation(list: Line[]): Text[] {
  const at = list.findIndex((line) => explanationOn(line) !== null);
  return at < 0 ? [] : takeFeedback(list.splice(at), [], true).feedback;
}

/** Where a list that no key follows gives way to the next question. */
function findEndOfList(lines: Line[], start: number, limit: number): number {
  let count = 0;
  let end = start;
  const isNumberedBelow = lines.slice(start, limit).some(opensQuestion) || limit === lines.length;
  for (const line of lines.slice(start, limit)) {
    const { text, label, gap } = line;
    const isSetApart = gap > (lines[start + 1]?.gap ?? 0);
    if (label?.place === count && !(isSetApart && !isNumberedBelow && end === limit - 1)) count++;
    else if (count > 1 && !isPageNumber(line)) {
      if (opensQuestion(line) || explanationOn(line) !== null || isFurniture(line)) break;
      const isTitle =
        isBoldHeading(line) ||
        (mayBeHeading(line) && isNumberOne(lines[end + 1]) && !continuesSentence(text, count));
      if (isTitle && !readLabel(text)) break;
      const resumes = lines
        .slice(end + 1, Math.min(end + 4, limit))
        .find((one) => one.label ?? opensQuestion(one));
      const isTail =
        resumes?.label?.place === count ||
        (!isSetApart && continuesSentence(text, count)) ||
        (isNumberedBelow && isOnlyEmbedded(line));
      // What hugs the last choice may be its end or another choice, which is reported.
      if (!isTail && (isSetApart || !isNumberedBelow || isCase(line) || (gap > 0 && !label))) break;
    }
    end++;
  }
  return end;
}

function countInOrder(lines: Line[], start: number): number {
  let count = 0;
  while (lines[start + count]?.label?.place === count) count++;
  return count;
}
