import { answerIn, feedbackIn, linesOf, readLetter, type Line } from './lines';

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
    const { feedback, rest } = previous ? takeFeedback(block.lines) : { rest: block.lines };
    if (previous) yield { ...previous, feedback };
    previous = undefined;
    for (const question of separate(rest, block.answer)) {
      if (previous) yield previous;
      previous = question;
    }
  }
  if (previous) yield previous;
}

function* blocksOf(file: string): Generator<Pick<AikenText, 'lines' | 'answer'>> {
  let lines: Line[] = [];
  for (const line of linesOf(file)) {
    if (answerIn(line) === null) {
      lines.push(line);
    } else {
      yield { lines, answer: line };
      lines = [];
    }
  }
  yield { lines };
}

/** An explanation after the ANSWER line must not become the start of the next question. */
function takeFeedback(lines: Line[]): { feedback?: string; rest: Line[] } {
  const opening = lines[0] ? feedbackIn(lines[0]) : null;
  if (opening === null) return { rest: lines };
  const blankAt = lines.findIndex((line, at) => at > 0 && line.isAfterBlank);
  const choicesAt = lines.findIndex((line, at) => at > 1 && line.label?.place === 0);
  const paragraphEnd = blankAt < 0 ? lines.length : blankAt;
  const end = choicesAt < 0 || paragraphEnd < choicesAt ? paragraphEnd : 1;
  const feedback = [opening, ...lines.slice(1, end).map(({ text }) => text)].join('\n');
  return { feedback, rest: lines.slice(end) };
}

/** More than one list of choices before an ANSWER line means that a question lacks its own. */
function* separate(lines: Line[], answer: Line | undefined): Generator<AikenText> {
  const starts = lines.flatMap((line, at) =>
    line.label?.place === 0 && lines[at + 1]?.label?.place === 1 ? at : [],
  );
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
