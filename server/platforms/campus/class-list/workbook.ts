import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { tidyText } from '../formats/decode';
import {
  MAX_CLASS_LIST_COLUMNS,
  MAX_CLASS_LIST_ROWS,
  MAX_UNPACKED_WORKBOOK_BYTES,
} from '../limits';
import { ContentError } from '../problems';
import type { Table } from './table';

const MAX_SHEETS = 50;
const MAX_CELLS = 5_000_000;
/** A spreadsheet keeps fifteen digits of a number, and turns the rest into zeros. */
const FIRST_ROUNDED = 1e15;

/** The sheets of an .xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  try {
    const parts = unpack(bytes);
    requireSmallSheets(parts);
    const styles = strFromU8(parts['xl/styles.xml'] ?? new Uint8Array());
    const padsNumbers = /formatCode="0{2,}"/.test(styles);
    // Packed again, so that the reader meets only what was measured.
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
    return sheets.map(({ sheet, data }) => ({
      sheet: sheets.length > 1 ? sheet : undefined,
      rows: data
        .map((cells, index) => ({
          line: index + 1,
          cells: cells.map(toText),
          mayBePadded: cells.flatMap((cell, at) =>
            padsNumbers && typeof cell === 'number' ? at : [],
          ),
        }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw new ContentError('It is not an .xlsx workbook, or it is damaged. Save the list as CSV.');
  }
}

function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total <= MAX_UNPACKED_WORKBOOK_BYTES) return true;
      const limit = MAX_UNPACKED_WORKBOOK_BYTES / 2 ** 20;
      throw new ContentError(`It unpacks to more than ${limit} MB. Save the list as CSV.`);
    },
  });
}

/** The reader fills in every cell up to the furthest, however few are used. */
function requireSmallSheets(parts: Unzipped): void {
  const tooLarge = new ContentError(
    `It is too large: the limits are ${MAX_CLASS_LIST_ROWS} rows, ${MAX_CLASS_LIST_COLUMNS} columns and ${MAX_SHEETS} sheets. Copy the list to a new workbook.`,
  );
  let cells = 0;
  for (const xml of Object.values(parts).map((part) => strFromU8(part))) {
    if ((xml.match(/<(\w+:)?sheet\s/g)?.length ?? 0) > MAX_SHEETS) throw tooLarge;
    let [rows, columns] = [0, 0];
    for (const [, letters = '', digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
      const column = Buffer.from(letters).reduce((sum, code) => sum * 26 + code - 64, 0);
      [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
    }
    cells += rows * columns;
    if (rows > MAX_CLASS_LIST_ROWS || columns > MAX_CLASS_LIST_COLUMNS || cells > MAX_CELLS) {
      throw tooLarge;
    }
  }
}

function toText(cell: unknown): string {
  if (typeof cell === 'string') return tidyText(cell);
  if (typeof cell === 'number') return cell < FIRST_ROUNDED ? String(cell) : cell.toExponential();
  if (typeof cell === 'boolean') return String(cell).toUpperCase();
  // A date, whose typed form is lost.
  return cell === null ? '' : '#DATE';
}
