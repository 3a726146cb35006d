import { decodeText } from '../formats/decode';
import { DELIMITERS, splitRows } from '../formats/files/delimited';
import { MAX_CLASS_LIST_ROWS } from '../limits';
import { ContentError } from '../problems';
import { findHeadingRow } from './headings';
import type { Table } from './table';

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
    const found = findHeadingRow(splitRows(sample, delimiter).rows, wanted);
    // "Username;" is a heading under any delimiter, but two cells under only one.
    const score = found ? found.score + (found.row.cells.length > 1 ? 0.5 : 0) : 0;
    if (score > best.score) best = { delimiter, score };
  }
  const { rows, fault } = splitRows(text, best.delimiter, Infinity);
  if (fault) throw fault;
  return { rows };
}
