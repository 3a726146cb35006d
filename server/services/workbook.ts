import { Readable } from 'node:stream';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { PlatformFile } from '../platforms/platform';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const MAX_CELL_LENGTH = 32_000;

export interface Column<Row> {
  heading: string;
  /** In characters. */
  width?: number;
  /** Excel's, for a number or a date. */
  format?: string;
  value: (row: Row) => string | number | Date | null | undefined;
}

/** Typed and formatted as text, so that it is never a formula and keeps its zeros, even if edited. */
function textCell(text: string) {
  // Excel would read `_x0041_` as the letter A.
  const value = text.slice(0, MAX_CELL_LENGTH).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return { value, type: String, format: '@' };
}

export function sheetOf<Row>(name: string, rows: Row[], columns: Column<Row>[]) {
  function cellOf(row: Row, { value, format }: Column<Row>): Cell {
    const held = value(row) ?? '';
    if (held === '') return null;
    const figure = { value: held, format };
    return typeof held === 'string' ? textCell(held) : figure;
  }
  const headings = columns.map(({ heading }): Cell => ({
    ...textCell(heading),
    fontWeight: 'bold',
  }));
  return {
    sheet: name,
    data: [headings, ...rows.map((row) => columns.map((column) => cellOf(row, column)))],
    columns: columns.map(({ heading, width = heading.length + 4 }) => ({ width })),
    stickyRowsCount: 1,
  };
}

/** `name` has no extension, and may be anybody's text. */
export async function writeWorkbook(
  name: string,
  sheets: ReturnType<typeof sheetOf>[],
  rightToLeft = false,
): Promise<PlatformFile> {
  const bytes = await writeExcelFile(sheets.map((sheet) => ({ ...sheet, rightToLeft }))).toBuffer();
  return {
    name: `${name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').trim()}.xlsx`,
    mimeType: XLSX,
    size: bytes.length,
    body: Readable.from(bytes),
  };
}
