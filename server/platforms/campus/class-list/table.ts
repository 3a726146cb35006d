/** A list's cells as text. */
export interface Table {
  /** The name of its sheet, in a workbook that has several. */
  sheet?: string;
  rows: Row[];
}

export interface Row {
  line: number;
  cells: string[];
  /** Its cells were not cut from text, so none can have swallowed the next. */
  isFromWorkbook?: boolean;
}
