import type { ChartState } from './describe';

export const TEXT = {
  size: 12,
  titleSize: 14,
  line: 15,
  titleLine: 28,
  inset: 10,
  dot: 14,
  foldButton: 22,
};

/** A line of text, and the transition that it stands for, if any. */
export interface Line {
  /** Prose describes a state, and a meaning a guard. Events and notes are names from the code. */
  kind: 'event' | 'note' | 'prose' | 'meaning';
  /** Has a gap above it, unless it comes first. */
  standsApart?: boolean;
  text: string;
  guard?: string;
  transition?: string;
}

const GAP = 6;

// Widths are worked out, in ems, so that a chart comes out the same with or without a browser.
const MONOSPACED = 0.61;

/** Errs on the wide side, since the reader's sans-serif font is not known. */
function widthOfLetter(letter: string): number {
  if (/[ ijl.,:;']/.test(letter)) return 0.28;
  if (/[frtI]/.test(letter)) return 0.39;
  if (/[mwMW]/.test(letter)) return 0.9;
  return /[A-Z]/.test(letter) ? 0.7 : 0.59;
}

function widthOfProse(text: string): number {
  return text.split('').reduce((sum, letter) => sum + widthOfLetter(letter), 0) * TEXT.size;
}

export function widthOf(lines: Line[]): number {
  const widths = lines.map(({ kind, text, guard = '' }) =>
    kind === 'prose' || kind === 'meaning'
      ? widthOfProse(text)
      : `${text} ${guard}`.trim().length * TEXT.size * MONOSPACED,
  );
  return Math.ceil(Math.max(0, ...widths));
}

export function heightOf(lines: Line[]): number {
  const gaps = lines.slice(1).filter(({ standsApart }) => standsApart);
  return lines.length * TEXT.line + gaps.length * GAP;
}

export function widthOfName({ name, isInitial }: ChartState): number {
  return Math.ceil(name.length * TEXT.titleSize * MONOSPACED) + (isInitial ? TEXT.dot : 0);
}

/** A sentence, broken into lines of about equal length that are no wider than `width`. */
export function prose(sentence: string, width: number): Line[] {
  const words = sentence.split(' ').filter(Boolean);
  const count = fill(words, width).length;
  let narrowest = width;
  while (count > 1 && narrowest > 10 && fill(words, narrowest - 10).length === count) {
    narrowest -= 10;
  }
  return fill(words, narrowest).map((text) => ({ kind: 'prose', text }));
}

function fill(words: string[], width: number): string[] {
  return words.reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    const fits = lines.length > 0 && widthOfProse(longer) <= width;
    return fits ? lines.with(-1, longer) : [...lines, word];
  }, []);
}
