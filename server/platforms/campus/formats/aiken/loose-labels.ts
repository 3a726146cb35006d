import { answerIn, readLabel, readNumber, type Line } from './lines';

export interface Block {
  lines: Line[];
  answer?: Line;
}

/** These start many an ordinary line, so they label choices only as a list above an ANSWER line. */
const NUMBER_LABEL = /^\(?([\d٠-٩]{1,2}) ?[.):\t–-](?![\d٠-٩])\s*/;
const BARE_LETTER = /^(\p{L})\s+/u;
const COLUMNS = 3;

/** The style of a label that is a number. */
export const NUMBERED = '1';

/** Gives choices that are numbered, or lettered with no punctuation, the labels they stand for. */
export function withLooseLabels({ lines, answer }: Block): Block {
  if (!answer || lines.at(-1)?.label) return { lines, answer };
  const given = answerIn(answer) ?? '';
  const key = readNumber(given);
  if (key === null) return { lines: labelLists(lines, readBareLetter), answer };

  const numbered = labelLists(lines, readNumberLabel);
  // Among choices that are numbers, the key could as well be a choice's text.
  const isDoubtful = numbered.some(({ label }) => label?.rest === given && label.place !== key);
  return { lines: isDoubtful ? lines : numbered, answer };
}

export function readNumberLabel(text: string): Line['label'] {
  const [found = '', digits = ''] = NUMBER_LABEL.exec(text) ?? [];
  const place = readNumber(digits);
  return place === null ? null : { place, style: NUMBERED, rest: text.slice(found.length) };
}

export function readBareLetter(text: string): Line['label'] {
  const label = BARE_LETTER.test(text) ? readLabel(text.replace(BARE_LETTER, '$1.')) : null;
  return label && { ...label, style: 'A' };
}

function labelLists(lines: Line[], read: (text: string) => Line['label']): Line[] {
  const labels = lines.map(({ text }) => read(text));
  let expected = 0;
  const labelled = lines.map((line, at) => {
    const label = labels[at];
    const isListed = label?.place === 0 ? labels[at + 1]?.place === 1 : label?.place === expected;
    expected = label && isListed ? label.place + 1 : 0;
    return label && isListed ? { ...line, label } : line;
  });
  return labelled.at(-1)?.label ? labelled : lines;
}

/** Choices set side by side, with a tab or several spaces between, as a line each. */
export function splitColumns(line: Line): Line[] {
  const { text, label } = line;
  if (!label) return [line];
  for (const { 0: gap, index } of text.matchAll(/\s{2,}|\t/g)) {
    if (index <= text.length - label.rest.length) continue;
    const rest = text.slice(index + gap.length);
    const next = readLabel(rest);
    if (!next?.rest || next.style !== label.style) continue;
    const step = next.place - label.place;
    // "E. coli" after a stray double space is no column.
    if (step < 1 || step > (/^\p{Ll}/u.test(next.rest) ? 1 : COLUMNS)) continue;
    const first = text.slice(0, index);
    return [
      { ...line, text: first, label: readLabel(first) },
      ...splitColumns({ ...line, text: rest, label: next, isAfterBlank: false }),
    ];
  }
  return [line];
}
