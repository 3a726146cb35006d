import { CsvError, parse } from 'csv-parse/sync';
import { MAX_COLUMNS, MAX_PAPER_LINES } from '../../limits';
import { ContentError } from '../../problems';
import { withoutDirectionMarks } from '../decode';
import type { Row } from '../paper/blocks';
import { readHeadings } from '../paper/headings';

export const DELIMITERS = [',', ';', '\t', '|', '،', '؛'];
const SAMPLE_LENGTH = 5000;
const SAMPLE_ROWS = 20;

/** The delimiter under which a row of headings appears at the top of a text, if one does. */
export function findDelimiter(text: string, delimiters = DELIMITERS): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return delimiters.find((delimiter) =>
    splitRows(sample, delimiter)
      .rows.slice(0, SAMPLE_ROWS)
      .some(({ cells }) => readHeadings(cells)),
  );
}

export function rowsIn(text: string, delimiter = findDelimiter(text) ?? ','): Row[] {
  // Excel writes every row that was ever formatted, and those must not count towards the limit.
  let end = text.length;
  while (end > 0 && `${delimiter}\n `.includes(text.charAt(end - 1))) end--;
  const { rows, fault } = splitRows(withoutDirectionMarks(text.slice(0, end)), delimiter);
  if (fault) throw fault;
  const table = { isSheet: true };
  return rows.map(({ line, cells }) => ({
    number: line,
    table,
    cells: cells.map((cell) => ({ text: cell.trim() })),
  }));
}

/** The rows that hold something, as far as the first fault. */
export function splitRows(text: string, delimiter: string, maxCells = MAX_PAPER_LINES) {
  const rows: { line: number; cells: string[] }[] = [];
  let [line, count] = [1, 0];
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(cells: string[], { lines }) {
        if (cells.length > MAX_COLUMNS) {
          throw new ContentError(`It has more than ${MAX_COLUMNS} columns.`, line, 'too_large');
        }
        count += cells.length;
        if (count > maxCells)
          throw new ContentError(
            `It has more than ${maxCells} cells. Split it.`,
            line,
            'too_large',
          );
        if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (error instanceof ContentError) return { rows, fault: error };
    if (!(error instanceof CsvError)) throw error;
    // The library's own message quotes the row, which may hold a password.
    return { rows, fault: new ContentError('A quotation mark in this row is not closed.', line) };
  }
}
