import { ContentError, quoted } from '../problems';
import { simplified, type Headings } from './headings';
import { cellAt } from './student';
import type { Row } from './table';

const TOTAL =
  /^((grand)?totals?|count|(total)?(number|no)of|(ال)?(اجمالي|مجموع|عدد)(عدد)?)(students|records|rows|الطلاب|الطلبه)?[\d٠-٩]*$/;
const FOOTER =
  /^((printed|generated|exported|downloaded|prepared|signature|التوقيع|تاريخ الطباعة)(:|\s|$)|(page|(ال)?صفحة):? [\d٠-٩]|date\s*:|end of (list|report))/i;

const filledCells = ({ cells }: Row) => cells.map((cell) => cell.trim()).filter(Boolean);

/** The headings again on a new page, a total, a footer, or a numbered row that was never filled in. */
export function isNoStudent(row: Row, { row: top, username }: Headings): boolean {
  const [first = '', ...others] = filledCells(row);
  if (cellAt(row, username) === cellAt(top, username)) return true;
  if (TOTAL.test(simplified(first)) || FOOTER.test(first)) return true;
  return others.length === 0 && username > 0 && /^\d{1,4}$/.test(cellAt(row, 0));
}

/** Makes the check that a row of one cell, which may be a remark such as "Group B", is a student. */
export function createRemarkCheck(rows: Row[], { username, names }: Headings): (row: Row) => void {
  const shapeOf = (row: Row) => shapeOfUsername(cellAt(row, username));
  const isAlone = (row: Row) => filledCells(row).length === 1;
  const hasSpace = (row: Row) => cellAt(row, username).includes(' ');
  const isUsual = (test: (row: Row) => boolean) => rows.filter(test).length > rows.length / 2;
  const isBareList = names.length === 0 || isUsual(isAlone);
  const areSpacesUsual = isUsual(hasSpace);
  const shapes = new Set(rows.filter((row) => !isAlone(row)).map(shapeOf));

  return (row) => {
    if (!isAlone(row) || shapes.has(shapeOf(row))) return;
    if (isBareList && (areSpacesUsual || !hasSpace(row))) return;
    throw new ContentError(
      `${quoted(cellAt(row, username))} is unlike the other usernames. Delete the row if it is no student, or else put a name beside it.`,
    );
  };
}

/** A class's numbers are of one length, while its names and addresses are of any. */
function shapeOfUsername(username: string): string {
  if (/^\p{N}+$/u.test(username)) return '9'.repeat(username.length);
  return username.replace(/[\p{L}._-]+/gu, 'a').replace(/\p{N}+/gu, '9');
}
