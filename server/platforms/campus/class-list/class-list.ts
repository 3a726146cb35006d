import { setImmediate } from 'node:timers/promises';
import { foldUsername } from '../accounts';
import { MAX_CLASS_LIST_BYTES } from '../limits';
import { ContentError, quoted, type Problem } from '../problems';
import { readCsv } from './csv';
import { findHeadingRow, readHeadings } from './headings';
import { createRemarkCheck, isNoStudent } from './other-rows';
import { cellAt, readStudent, type Student } from './student';
import type { Row, Table } from './table';
import { readWorkbook } from './workbook';

/** What a faculty's lists often arrive as. */
const NO_SPREADSHEET = /\.(docx?|pdf|png|jpe?g)$/i;

export interface ClassList {
  students: Student[];
  problems: Problem[];
  /** What was decided or passed over, which is no fault. */
  notes: Problem[];
}

/** Reads a class list, named `file` in its problems. `column` is the heading of the usernames. */
export async function readClassList(
  file: string,
  bytes: Buffer,
  column?: string,
): Promise<ClassList> {
  const list: ClassList = { students: [], problems: [], notes: [] };
  const seen = new Map<string, { student: Student; line: number }>();

  function attempt(place: Omit<Problem, 'message'>, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      list.problems.push({ ...place, line: error.line ?? place.line, message: error.message });
    }
  }

  function add(student: Student, place: { file: string; line: number }): void {
    const first = seen.get(foldUsername(student.username));
    if (!first) {
      seen.set(foldUsername(student.username), { student, line: place.line });
      list.students.push(student);
      return;
    }
    const repeat = `${quoted(student.username)} is on line ${first.line} too`;
    if (first.student.name !== student.name || first.student.password !== student.password) {
      throw new ContentError(`${repeat}, with another name or password.`);
    }
    list.notes.push({ ...place, message: `${repeat}, and counts once.` });
  }

  function readTable({ sheet, rows }: Table): boolean {
    const name = sheet ? `${file} (${sheet})` : file;
    const note = (line: number | null, message: string) =>
      list.notes.push({ file: name, line, message });
    const top = findHeadingRow(rows, column)?.row;
    if (!top) {
      if (sheet && rows.length > 0) note(null, 'Passed over, since it has no column of usernames.');
      return false;
    }
    attempt({ file: name, line: top.line }, () => {
      const headings = readHeadings(top, column);
      const columnAt = (at: number) => `the column ${quoted(cellAt(top, at))}`;
      note(top.line, `Usernames are from ${columnAt(headings.username)}.`);
      note(
        top.line,
        headings.password === undefined
          ? 'Passwords are generated, since no column is headed "Password".'
          : `Passwords are from ${columnAt(headings.password)}.`,
      );
      const listed: Row[] = [];
      for (const row of rows.filter(({ line }) => line > top.line)) {
        if (isNoStudent(row, headings)) note(row.line, 'Passed over, as no student.');
        else listed.push(row);
      }
      const requireNoRemark = createRemarkCheck(listed, headings);
      for (const row of listed) {
        const place = { file: name, line: row.line };
        attempt(place, () => {
          const student = readStudent(row, headings);
          requireNoRemark(row);
          add(student, place);
        });
      }
    });
    return true;
  }

  const refuse = (message: string, line: number | null = null) => ({
    ...list,
    problems: [{ file, line, message }],
  });
  if (NO_SPREADSHEET.test(file)) {
    return refuse(
      'This is not a spreadsheet. Copy the list into one, and save it as .xlsx or CSV.',
    );
  }
  try {
    const tables = readTables(bytes, column);
    // Opening a long list and checking it each hold up a server, which answers in between.
    await setImmediate();
    if (!tables.map(readTable).includes(true)) return refuse(describeNoColumn(column));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return refuse(error.message, error.line);
  }
  return list.students.length + list.problems.length > 0 ? list : refuse('It lists no students.');
}

function readTables(bytes: Buffer, column: string | undefined): Table[] {
  if (bytes.length > MAX_CLASS_LIST_BYTES) {
    throw new ContentError(`It is larger than ${MAX_CLASS_LIST_BYTES / 2 ** 20} MB. Split it.`);
  }
  const signature = bytes.subarray(0, 4).toString('hex');
  if (signature === 'd0cf11e0') {
    throw new ContentError(
      'This is an old or locked Excel file. Save it as .xlsx with no password, or as CSV.',
    );
  }
  return signature === '504b0304' ? readWorkbook(bytes) : [readCsv(bytes, column)];
}

function describeNoColumn(column: string | undefined): string {
  return column === undefined
    ? 'No column is headed "Username", "Student number", "Email" or the like. Add a row of headings, or name the column with --column.'
    : `No column is headed ${quoted(column)}.`;
}
