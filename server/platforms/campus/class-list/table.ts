/** A list's cells as text. */
export interface Table {
  /** The name of its sheet, in a workbook that has several. */
  sheet?: string;
  rows: Row[];
}

export interface Row {
  line: number;
  cells: string[];
  /** The columns that hold a number which the sheet may show with zeros in front. */
  mayBePadded?: number[];
}
