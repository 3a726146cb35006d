import { quoted } from '../../problems';
import { explanationIn } from '../explanation';
import { startsList, textOf, type Line } from './lines';

interface Division {
  feedback?: string;
  rest: Line[];
  /** Set where the first of the rest may be feedback too. */
  fault?: string;
}

const QUESTION_NUMBER = /^(q(uestion)? ?|س ?)?[\d٠-٩]+ ?[.):-](?!\d)/i;
const MID_SENTENCE = /^\p{Ll}+(?![\p{L}-])/u;

/** Divides the lines after an ANSWER line between its explanation and the next question. */
export function takeFeedback(lines: Line[], isEndOfFile: boolean): Division {
  const opening = explanationIn(lines[0]?.text ?? '');
  if (opening === null) return { rest: lines };
  const divideAt = (end: number) => ({
    feedback: `${opening}\n${textOf(lines.slice(1, end))}`.trim(),
    rest: lines.slice(end),
  });

  let from = skipRemarksOnChoices(lines, isEndOfFile);
  const choicesAt = findChoices(lines, from);
  // A label on a line of its own has its text on the next.
  if (opening === '' && from === 1 && choicesAt !== 1 && choicesAt !== 2) from = 2;
  if (choicesAt < 0) {
    const isQuestion = ({ text, isAfterBlank }: Line) =>
      isAfterBlank && (!isEndOfFile || /[?؟]$/.test(text));
    const end = lines.findIndex((line, at) => at >= from && isQuestion(line));
    return divideAt(end < 0 ? lines.length : end);
  }

  const [start = from, rival] = findStemStarts(lines, from, choicesAt);
  if (rival === undefined) return divideAt(start);
  const advice = 'Number the question, or leave a wider gap before it than inside either.';
  const doubtful = quoted(lines[start]?.text ?? '');
  return {
    ...divideAt(start),
    fault: `${doubtful} may belong to the explanation above. ${advice}`,
  };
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
  const candidates = lines.slice(from, to).map(({ text, number }, offset) => ({
    at: from + offset,
    text,
    gap: number - (lines[from + offset - 1]?.number ?? 0),
  }));
  const widest = candidates.reduce((most, { gap }) => Math.max(most, gap), 0);
  const spaced = candidates.filter(({ gap }) => gap === widest);
  const numbered = spaced.filter(({ text }) => QUESTION_NUMBER.test(text));
  const sentences = spaced.filter(({ text }) => !MID_SENTENCE.test(text));
  const settled = [numbered, sentences].find(({ length }) => length === 1);
  return (settled ?? spaced).map(({ at }) => at);
}
