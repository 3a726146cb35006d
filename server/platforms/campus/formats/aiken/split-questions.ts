import { takeFeedback } from './feedback';
import { answerIn, linesOf, readLetter, startsList, type Line } from './lines';
import { splitColumns, withLooseLabels, type Block } from './loose-labels';

export interface AikenText {
  line: number;
  /** The stem, then the choices. */
  lines: Line[];
  answer?: Line;
  feedback?: string;
  fault?: string;
}

const TWO_LISTS =
  'It has two lettered lists. If the first ends a question, add its ANSWER line. If it is part of the text, number it instead.';

/** Cuts a file after each ANSWER line. Blank lines are too loosely used to go by. */
export function* splitQuestions(file: string): Generator<AikenText> {
  let previous: AikenText | undefined;
  for (const block of blocksOf(file)) {
    const { feedback, rest, fault } = previous
      ? takeFeedback(block.lines, !block.answer)
      : { rest: block.lines };
    if (previous) yield { ...previous, feedback };
    previous = undefined;
    for (const question of separate(rest, block.answer)) {
      if (previous) yield previous;
      previous = previous ? question : { fault, ...question };
    }
  }
  if (previous) yield previous;
}

function* blocksOf(file: string): Generator<Block> {
  let lines: Line[] = [];
  for (const line of linesOf(file)) {
    if (answerIn(line) === null) {
      lines.push(...splitColumns(line));
    } else {
      yield withLooseLabels({ lines, answer: line });
      lines = [];
    }
  }
  yield { lines };
}

/** More than one list of choices before an ANSWER line means that a question lacks its own. */
function* separate(lines: Line[], answer: Line | undefined): Generator<AikenText> {
  const starts = lines.flatMap((_, at) => (startsList(lines, at) ? at : []));
  const lastStart = lines.findLastIndex(({ label }) => label?.place === 0);
  const part = (from: number, to?: number) => ({
    line: lines[from]?.number ?? answer?.number ?? 1,
    lines: lines.slice(from, to),
  });

  let from = 0;
  for (const start of starts.filter((at) => at < lastStart)) {
    if (lines[start]?.label?.style !== lines[lastStart]?.label?.style) {
      yield { ...part(from), fault: TWO_LISTS };
      return;
    }
    let end = start;
    while (lines[end]?.label?.place === end - start) end++;
    yield part(from, end);
    from = end;
  }

  const last = part(from);
  const isKeyed = answer && readLetter(answerIn(answer) ?? '') !== null;
  if (answer && !isKeyed && last.lines.length === 1) {
    yield* [last, { line: answer.number, lines: [], answer }];
  } else if (answer || last.lines.length > 0) {
    yield { ...last, answer };
  }
}
