import { MAX_CHOICES } from '../../limits';
import { isFurniture } from './furniture';
import { answerIn, explanationOn, mayGiveKey } from './key-lines';
import { opensQuestion, readLabel, readSignedLabel, toLine, type Label, type Line } from './lines';
import { readNumberLabel } from './loose-labels';
import { slice } from './text';

const COLUMNS = 3;
const MAX_LENGTH = 5000;

/** Choices that share a line, with each other or with their stem, as a line each. */
export function splitSharedLines(lines: Line[]): Line[] {
  let isInStem = true;
  let wasRunIn = false;
  const split = lines.flatMap((line, at) => {
    if (answerIn(line.text) !== null || opensQuestion(line)) isInStem = true;
    if (explanationOn(line) !== null) isInStem = false;
    const following = lines.slice(at + 1, at + 12);
    const runIn = isInStem || wasRunIn ? findRunIn(line, following, wasRunIn) : [];
    wasRunIn = runIn.length > 0;
    if (wasRunIn || line.label?.place === 1) isInStem = false;
    else if (line.gap > 0 && /[?؟]$/.test(line.text)) isInStem = true;
    return cutAt(line, wasRunIn ? runIn : findColumns(line));
  });
  return readDownColumns(split);
}

/** Choices in two columns may be lettered downwards, so that "a" and "c" share a line or row. */
export function readDownColumns(lines: Line[]): Line[] {
  const ordered = [...lines];
  for (const [at, { label, number }] of lines.entries()) {
    const beside = lines[at + 1];
    if (label?.place !== 0 || beside?.number !== number || (beside.label?.place ?? 0) < 2) continue;
    const near = lines.slice(at, at + 2 * COLUMNS);
    const end = near.findIndex(
      (line, by) => by > 0 && !(line.label?.place && line.label.style === label.style),
    );
    const list = near
      .slice(0, end < 0 ? undefined : end)
      .sort((a, b) => (a.label?.place ?? 0) - (b.label?.place ?? 0));
    if (list.every((line, place) => line.label?.place === place))
      ordered.splice(at, list.length, ...list);
  }
  return ordered;
}

function cutAt(line: Line, cuts: number[]): Line[] {
  if (cuts.length === 0) return [line];
  return [0, ...cuts].map((from, at) => {
    const part = toLine(line, slice(line, from, cuts[at]));
    return { ...part, gap: at > 0 ? 0 : line.gap, source: line.source && part.text };
  });
}

/** Where choices start that are set side by side, with a tab or several spaces between. */
function findColumns({ text, label }: Line): number[] {
  const cuts: number[] = [];
  let last = label;
  for (const { 0: gap, index } of label ? text.matchAll(/\s{2,}|\t/g) : []) {
    if (!last || cuts.length === MAX_CHOICES) break;
    if (index <= text.length - last.rest.length) continue;
    const next = readSignedLabel(text.slice(index + gap.length));
    if (!next?.rest || next.style !== last.style) continue;
    const step = next.place - last.place;
    // "E. coli" after a stray double space is no column.
    if (step < 1 || step > (/^\p{Ll}/u.test(next.rest) ? 1 : COLUMNS)) continue;
    cuts.push(index + gap.length);
    last = next;
  }
  return cuts;
}

/** Where choices start in "Which bone? a) Radius b) Ulna", if the lines below hold no others. */
function findRunIn(line: Line, following: Line[], continues: boolean): number[] {
  const { text, label } = line;
  if (text.length > MAX_LENGTH || (label && label.place > 0 && !continues)) return [];
  if (continues && !label && !opensQuestion(line) && line.gap === 0) return [];
  const cuts: number[] = [];
  let last: Label | null = label;
  for (const { index } of text.matchAll(/(?<=\s)\*?\(?\p{L}[.)-]/gu)) {
    const next = readLabel(text.slice(index).replace('*', ''));
    const follows = last
      ? next?.place === last.place + 1 && next.style === last.style
      : next?.place === 0;
    if (!follows || !next?.rest) continue;
    cuts.push(index);
    last = next;
  }
  // Two letters with full stops may be species, and with hyphens may be words.
  const count = cuts.length + (label ? 1 : 0);
  if (!last || count < (last.style.includes(')') || continues ? 2 : 3)) return [];
  const [next] = following;
  const goesOn =
    next?.gap === 0 &&
    !next.label &&
    !opensQuestion(next) &&
    !mayGiveKey(next) &&
    explanationOn(next) === null &&
    !isFurniture(next);
  if (goesOn || [0, 1].every((at) => readNumberLabel(following[at]?.text ?? '')?.place === at))
    return [];
  const below = following.find(
    (one) => one.label ?? (opensQuestion(one) || answerIn(one.text) !== null),
  );
  return below?.label && below.label.place !== last.place + 1 ? [] : cuts;
}
