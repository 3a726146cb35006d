import { openWorkbook, type Cell } from '../formats/files/workbook';
import { MAX_CLASS_LIST_ROWS } from '../limits';
import { ContentError } from '../problems';
import type { Table } from './table';

/** A spreadsheet keeps fifteen digits of a number, and turns the rest into zeros. */
const FIRST_ROUNDED = 1e15;

/** The sheets of an .xlsx file. */
export function readWorkbook(bytes: Uint8Array): Table[] {
  const tables = new Map<object, Table>();
  let count = 0;
  for (const { number, table, cells } of openWorkbook(bytes).blocks) {
    if (++count > MAX_CLASS_LIST_ROWS) {
      throw new ContentError(`It has more than ${MAX_CLASS_LIST_ROWS} rows. Split it.`);
    }
    const sheet = tables.get(table) ?? { sheet: table.name, rows: [] };
    sheet.rows.push({ line: number, cells: cells.map(toText), isFromWorkbook: true });
    tables.set(table, sheet);
  }
  return [...tables.values()];
}

/** A number is taken as it is stored, unless its format puts zeros in front. */
function toText({ text, value, isDate }: Cell): string {
  if (isDate) return '#DATE';
  if (value === undefined || (/^0\d+$/.test(text) && Number(text) === value)) return text;
  return value < FIRST_ROUNDED ? String(value) : value.toExponential();
}
