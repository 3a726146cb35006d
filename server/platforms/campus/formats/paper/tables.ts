/** A table may hold a question in each row, lay out a paper, list its keys, or be part of a stem. */

import { latinDigits } from '#contract/digits';
import { ContentError } from '../../problems';
import type { Row } from './blocks';
import { readChoices } from './choices';
import { readDownColumns, splitSharedLines } from './columns';
import { readHeadings, type Columns } from './headings';
import { areKeyRows } from './key-lists';
import { answerIn } from './key-lines';
import { COLUMN } from './keys';
import {
  opensQuestion,
  readLabel,
  readLetter,
  readQuestionNumber,
  startsWrappedList,
  toLine,
  type Line,
} from './lines';
import type { Choice, Written } from './question';
import {
  embedded,
  embedsIn,
  ending,
  join,
  render,
  slice,
  splitLines,
  trim,
  type Text,
} from './text';

const NOTHING: Text = { text: '' };
const MAX_TITLE_ROWS = 20;

/** `isInStem` is whether choices follow it. A sheet that holds nothing of a paper gives null. */
export function readTable(
  rows: Row[],
  isInStem: boolean,
): { lines: Line[]; questions: Written[] } | null {
  const [first] = rows;
  if (!first) return null;
  const joined = rows.map((row) =>
    lineOf(
      row,
      join(
        row.cells.filter(({ text }) => text),
        '\t',
      ),
    ),
  );
  const top = rows.slice(0, MAX_TITLE_ROWS).findIndex((row) => headingsOf(row));
  const keysFrom = first.table.isSheet ? Math.max(top, 0) : 0;
  if (!isInStem && areKeyRows(joined.slice(keysFrom))) {
    return {
      lines: [lineOf(first, { text: 'Answers' }), ...joined.slice(keysFrom)],
      questions: [],
    };
  }
  if (top >= 0) return { lines: joined.slice(0, top), questions: readRows(rows.slice(top)) };

  const lines = readDownColumns(rows.flatMap((row) => layOut(row, isInStem)));
  const isLayout = lines.some(
    (line, at) => startsWrappedList(lines, at) || answerIn(line.text) !== null,
  );
  if (isLayout && !(isInStem && rows.some(({ cells }) => cells.length > 1)))
    return { lines, questions: [] };
  if (first.table.isSheet) return null;
  const isBox =
    rows.every(({ cells }) => cells.length === 1) || (!isInStem && lines.some(opensQuestion));
  const source = first.source && rows.map((row) => row.source).join('\n');
  return {
    lines: isBox && !source ? lines : [{ ...lineOf(first, toHtmlTable(rows)), source }],
    questions: [],
  };
}

function headingsOf({ cells }: Row): Columns | null {
  return readHeadings(cells.map(({ text }) => text));
}

function lineOf({ number, gap = 0 }: Row, text: Text): Line {
  return toLine({ ...text, number, gap });
}

function readRows(rows: Row[]): Written[] {
  let columns: Columns | undefined;
  return rows.flatMap((row) => {
    // Headings may be repeated on each page, or change from one section to the next.
    const headings = headingsOf(row);
    columns = headings ?? columns;
    return (!headings && columns && readRow(row, columns)) || [];
  });
}

/** Null for a row that has only a section's name or a total. */
function readRow({ number: line, table, cells }: Row, columns: Columns): Written | null {
  const cellAt = (at = -1) => cells[at] ?? NOTHING;
  const filled = (places: number[]) => places.map(cellAt).filter(({ text }) => text);
  const given = columns.choices.map(cellAt);
  const keys = filled(columns.keys);
  const linesAt = (at?: number) =>
    splitSharedLines(
      splitLines(cellAt(at))
        .map((text) => toLine({ ...text, number: line, gap: 0 }))
        .filter(({ text }) => text),
    );
  // With no cells of their own, the choices may follow the stem in its cell.
  const own =
    filled([...columns.choices, columns.list ?? -1]).length > 0 ? [] : linesAt(columns.stem);
  const start = own.findIndex((_, at) => at > 0 && startsWrappedList(own, at));
  const listed = start < 0 ? linesAt(columns.list) : own.slice(start);
  const whole = start < 0 ? cellAt(columns.stem) : join(own.slice(0, start), '\n');
  const isAnswerable = keys.length + listed.length + filled(columns.choices).length > 0;
  if (!isAnswerable && !/[?؟]/.test(whole.text)) return null;

  const number = readQuestionNumber(whole);
  const stem = number?.isSure && number.rest ? ending(whole, number.rest) : whole;
  // Any other column may hold the question's picture.
  const used = [
    columns.stem,
    columns.list,
    ...columns.choices,
    ...columns.keys,
    ...columns.feedback,
  ];
  const pictures = cells.flatMap((cell, at) =>
    used.includes(at) ? [] : embedsIn(cell).map(embedded),
  );
  const question: Written = {
    line,
    sheet: table.name,
    number:
      Number.parseInt(latinDigits(cellAt(columns.number).text).replace(/^\D+/, '')) ||
      (number?.isSure ? number.value : undefined),
    stem: trim(join([stem, ...pictures], '\n')),
    choices: withoutLabels(given.slice(0, given.findLastIndex(({ text }) => text) + 1)),
    labelling: columns.isArabic ? `${COLUMN} ا` : COLUMN,
    keys: keys.map(({ text }) => ({ line, text })),
    feedback: filled(columns.feedback),
    notes: [],
  };
  if (columns.areWrong && keys[0] && filled(columns.choices).length > 0) {
    // In order of their words, since a quiz that does not shuffle would always show the key first.
    const bodies = [keys[0], ...filled(columns.choices)].sort((a, b) =>
      a.text.localeCompare(b.text, 'en'),
    );
    const choices = bodies.map((body) => ({
      label: { text: body === keys[0] ? '*' : '' },
      body: { ...body, styles: body.styles?.map(({ script, embed }) => ({ script, embed })) },
    }));
    return { ...question, choices, keys: [] };
  }
  if (listed.length > 0 && question.choices.length === 0)
    return { ...question, ...readListed(listed) };
  if (
    cells.some(
      ({ text }, at) =>
        used.includes(at) && /^#(?:N\/A|VALUE!|REF!|NAME\?|DIV\/0!|NUM!)$/.test(text),
    )
  ) {
    question.fault = new ContentError('A cell in its row shows an error. Type its text again.');
  }
  return question;
}

/** The choices of one cell: lettered, or a line each, or divided by | or ;. */
function readListed(lines: Line[]): Pick<Written, 'choices' | 'fault'> {
  if (startsWrappedList(lines, 0)) return readChoices(lines);
  const [only] = lines;
  const bodies =
    only && lines.length === 1
      ? splitLines({
          ...only,
          text: only.text.replace(only.text.includes('|') ? /\|/g : /[;؛]/g, '\n'),
        })
      : lines;
  return { choices: bodies.map((body) => ({ label: NOTHING, body: trim(body) })) };
}

/** Cells may repeat their column's letter. "A. fumigatus" beside "E. coli" does not. */
function withoutLabels(cells: Text[]): Choice[] {
  const labels = cells.map(({ text }) => readLabel(text));
  const areLettered =
    labels.every((label, at) => label?.place === at) &&
    !cells.every(({ text }) => /^[A-Z](?:\. |-)[a-z]/.test(text));
  return cells.map((cell, at) => {
    const rest = (areLettered ? labels[at]?.rest : undefined) ?? cell.text;
    return { label: slice(cell, 0, cell.text.length - rest.length), body: ending(cell, rest) };
  });
}

/** A row's cells as lines. A letter or number alone in its cell labels the cell after it. */
function layOut(row: Row, isInStem: boolean): Line[] {
  const cells = row.cells.filter(({ text }) => text);
  const texts: Text[] = [];
  for (let at = 0; at < cells.length; at++) {
    const [cell, next] = cells.slice(at, at + 2) as [Text, Text?];
    const isLetter = !isInStem && readLetter(cell.text) !== null;
    const isNumber =
      at === 0 &&
      /^(?:q|س)? ?[\d٠-٩]{1,4}[.)-]?$/i.test(cell.text) &&
      /\p{L}{2}.* .* /u.test(next?.text.slice(0, 200) ?? '');
    if (!next || !(isLetter || isNumber || answerIn(`${cell.text.replace(/:$/, '')}:`) === '')) {
      texts.push(cell);
      continue;
    }
    const sign = /[.):-]$/.test(cell.text) ? '' : isLetter || isNumber ? ')' : ':';
    // A choice may be a row of values, as of a blood gas.
    const isRowOfValues =
      isLetter && at === 0 && !cells.slice(1).some(({ text }) => readLetter(text) !== null);
    const values = cells.slice(at + 1, isRowOfValues ? undefined : at + 2);
    texts.push(join([cell, join(values, ' | ')], `${sign} `));
    at += values.length;
  }
  return texts
    .flatMap(splitLines)
    .map((text) => lineOf(row, text))
    .filter(({ text }) => text);
}

function toHtmlTable(rows: Row[]): Text {
  const html = rows.map(
    ({ cells }) => `<tr>${cells.map((cell) => `<td>${render(cell)}</td>`).join('')}</tr>`,
  );
  const inner = rows.flatMap(({ cells }) => cells.flatMap(embedsIn));
  const worst = inner.find(({ fault }) => fault) ?? inner.find(({ loss }) => loss);
  return embedded({ ...worst, html: `<table>${html.join('')}</table>` });
}
