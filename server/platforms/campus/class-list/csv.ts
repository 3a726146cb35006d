import { CsvError, parse } from 'csv-parse/sync';
import { decodeText } from '../formats/decode';
import { MAX_CLASS_LIST_COLUMNS, MAX_CLASS_LIST_ROWS } from '../limits';
import { ContentError } from '../problems';
import { findHeadingRow } from './headings';
import type { Row, Table } from './table';

const DELIMITERS = [',', ';', '\t', '|', '،', '؛'];
const SAMPLE_LENGTH = 20_000;
const SAMPLE_LINES = 200;

/** The delimiter is the one under which a row of headings appears. */
export function readCsv(bytes: Uint8Array, wanted: string | undefined): Table {
  const text = decodeText(bytes);
  if (text.includes('\0'))
    throw new ContentError('This is not text. Save the list as CSV or .xlsx.');
  if (text.split('\n', MAX_CLASS_LIST_ROWS + 2).length > MAX_CLASS_LIST_ROWS + 1) {
    throw new ContentError(`It has more than ${MAX_CLASS_LIST_ROWS} rows. Split it.`);
  }

  const sample = text.slice(0, SAMPLE_LENGTH).split('\n', SAMPLE_LINES).join('\n');
  let best = { delimiter: ',', score: 0 };
  for (const delimiter of DELIMITERS) {
    const found = findHeadingRow(split(sample, delimiter).rows, wanted);
    // "Username;" is a heading under any delimiter, but two cells under only one.
    const score = found ? found.score + (found.row.cells.length > 1 ? 0.5 : 0) : 0;
    if (score > best.score) best = { delimiter, score };
  }
  const { rows, fault } = split(text, best.delimiter);
  if (fault) throw fault;
  return { rows };
}

function split(text: string, delimiter: string): { rows: Row[]; fault?: ContentError } {
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(cells: string[], { lines }) {
        if (cells.length > MAX_CLASS_LIST_COLUMNS) {
          throw new ContentError(`It has more than ${MAX_CLASS_LIST_COLUMNS} columns.`, line);
        }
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
