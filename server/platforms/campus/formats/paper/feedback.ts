import { quoted } from '../../problems';
import { isBoldHeading, isCase, isFurniture, isRule } from './furniture';
import { explanationOn } from './key-lines';
import { asks, readQuestionNumber, startsList, type Line } from './lines';
import { ending, type Text } from './text';

interface Division {
  feedback: Text[];
  /** How many of the lines the explanation takes. */
  taken: number;
  /** Set where the first of the rest may be feedback too. */
  doubt?: string;
}

const QUESTION_NUMBER = /^(q(uestion)? ?|س ?)?[\d٠-٩]+ ?[.):-](?!\d)/i;
const MID_SENTENCE = /^\p{Ll}+(?![\p{L}-])/u;

/** Divides the lines after a question between its explanation and the next question. */
export function takeFeedback(lines: Line[], stem: Line[], isEndOfFile: boolean): Division {
  const [first] = lines;
  const opening = first ? explanationOn(first) : null;
  if (!first || opening === null) return { feedback: [], taken: 0 };
  const divideAt = (taken: number) => {
    const own = lines.slice(1, taken);
    const end = own.findLastIndex((line) => !isFurniture(line) && !isBoldHeading(line)) + 1;
    const kept = own.slice(0, opening === '' ? end || 1 : end).filter((line) => !isFurniture(line));
    return { feedback: [ending(first, opening), ...kept], taken };
  };

  let from = skipRemarksOnChoices(lines, isEndOfFile);
  const choicesAt = findChoices(lines, from);
  // A label on a line of its own has its text on the next.
  if (opening === '' && from === 1 && choicesAt !== 1 && choicesAt !== 2) from = 2;
  const numbered = findNextNumber(lines.slice(0, choicesAt < 0 ? undefined : choicesAt), stem);
  if (choicesAt < 0) {
    if (numbered >= from) return divideAt(numbered);
    const isQuestion = (line: Line, above = line) =>
      (line.gap > 0 || isRule(above)) && (!isEndOfFile || asks(line));
    const end = lines.findIndex((line, at) => at >= from && isQuestion(line, lines[at - 1]));
    return divideAt(end < 0 ? lines.length : end);
  }

  const starts = findStemStarts(lines, from, choicesAt);
  const [start = from, rival] = starts;
  // In a document, empty paragraphs are too loosely used to outweigh the number.
  if (numbered >= from && (rival !== undefined || first.source === undefined)) {
    const story = lines.findIndex(
      (line, at) => at >= from && at < numbered && line.gap > 0 && isCase(line),
    );
    return divideAt(starts.length === 1 && story === start ? story : numbered);
  }
  if (rival === undefined) return divideAt(start);
  const parting = lines.findIndex(
    (line, at) => at >= from && at < choicesAt - 1 && isFurniture(line),
  );
  if (parting >= 0) return divideAt(parting);
  const advice = 'Number the question, or leave a wider gap before it than inside either.';
  const doubtful = quoted(lines[start]?.text ?? '');
  return {
    ...divideAt(start),
    doubt: `${doubtful} may belong to the explanation above. ${advice}`,
  };
}

/** The line that has the number after the stem's, and is no item of a list in the explanation. */
function findNextNumber(lines: Line[], stem: Line[]): number {
  const wanted = new Set(stem.map((line) => (readQuestionNumber(line)?.value ?? NaN) + 1));
  const values = lines.map((line) => (line.label ? undefined : readQuestionNumber(line)?.value));
  const found = values.flatMap((value, at) => (value !== undefined && wanted.has(value) ? at : []));
  const isItem = (at: number) => values.lastIndexOf((values[at] ?? 0) - 1, at) >= 0;
  return found.find((at) => !isItem(at)) ?? (found.length > 1 ? found.at(-1) : undefined) ?? -1;
}

/** "A. is right", "B. is wrong" straight after the label have no stem, so they are no choices. */
function skipRemarksOnChoices(lines: Line[], isEndOfFile: boolean): number {
  if (!startsList(lines, 1)) return 1;
  let end = 1;
  while (lines[end]?.label?.place === end - 1) end++;
  return isEndOfFile || findChoices(lines, end) >= 0 ? end : 1;
}

function findChoices(lines: Line[], from: number): number {
  const first = lines.findIndex((_, at) => at >= from && startsList(lines, at));
  return first >= 0
    ? first
    : lines.findLastIndex(({ label }, at) => at >= from && label?.place === 0);
}

/** Where the next stem may start: after the widest gap, then by its number or its capital. */
function findStemStarts(lines: Line[], from: number, to: number): number[] {
  const candidates = lines
    .slice(from, to)
    .map(({ text, gap }, offset) => ({ at: from + offset, text, gap }));
  const widest = candidates.reduce((most, { gap }) => Math.max(most, gap), 0);
  const spaced = candidates.filter(({ gap }) => gap === widest);
  const numbered = spaced.filter(({ text }) => QUESTION_NUMBER.test(text));
  const sentences = spaced.filter(({ text }) => !MID_SENTENCE.test(text));
  const settled = [numbered, sentences].find(({ length }) => length === 1);
  return (settled ?? spaced).map(({ at }) => at);
}
