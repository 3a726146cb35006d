import { latinDigits } from '#contract/digits';
import { credentials } from '#contract/users';
import { ContentError, quoted } from '../problems';
import type { Headings } from './headings';
import type { Row } from './table';

export interface Student {
  username: string;
  /** Empty where the list gives none. */
  password: string;
  name: string;
}

const SCIENTIFIC = /^\d([.,]\d+)?E\+\d+$/i;
const FORMATTED_NUMBER = /^\d{1,3}([,. '’٬]\d{3})+([.,]\d+)?$|^\d+[.,]0+$/;
const SPREADSHEET_ERROR = /^#(#+|N\/A|NAME\?|DATE|(REF|VALUE|NUM|NULL|DIV\/0)!)$/;
const AS_TEXT = 'Format the column as Text, enter its values again, and save.';
const DIRECTION_MARKS = /[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]/g;

export function cellAt({ cells }: Row, column: number | undefined): string {
  const text = (cells[column ?? -1] ?? '').replace(DIRECTION_MARKS, '').trim();
  // The ways in which exports and typists keep a number's leading zeros.
  return text.replace(/^(?:="([^"]*)"|'(\d+))$/, '$1$2');
}

/** Messages never repeat a password. */
export function readStudent(row: Row, headings: Headings): Student {
  if (row.cells.slice(headings.row.cells.length).some((cell) => cell.trim())) {
    throw new ContentError(
      'It has more cells than there are headings. Put quotes around a value that holds the separator.',
    );
  }
  if (
    row.cells.some((cell) => /\n.*[,;\t]/.test(cell) && !row.isFromWorkbook && swallows(cell, row))
  ) {
    throw new ContentError('A quotation mark in this row is not closed.');
  }
  const names = headings.names.map((column) => cellAt(row, column));
  return {
    username: readUsername(cellAt(row, headings.username), headings.isExplicit),
    password: readPassword(cellAt(row, headings.password)),
    name: names
      .join(' ')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  };
}

/** Whether a cell of several lines holds what looks like the rows below it. */
function swallows(cell: string, { cells }: Row): boolean {
  const separators = cell.match(/[,;\t]/g)?.length ?? 0;
  return separators >= cells.length - 1;
}

function readUsername(cell: string, allowsSpaces: boolean): string {
  const username = /^[\d٠-٩۰-۹]+$/.test(cell) ? latinDigits(cell) : cell;
  if (username === '') throw new ContentError('It has no username.');
  if (!credentials.shape.username.safeParse(username).success || /\p{C}/u.test(username)) {
    throw new ContentError('A username has 1 to 200 characters, all of them visible.');
  }
  // Under the wrong separator, the cell would hold the whole row, password and all.
  if (/[;|]|,\D|\D,/.test(username)) throw new ContentError('Its username holds a separator.');
  const shown = quoted(username);
  if (SCIENTIFIC.test(username)) {
    throw new ContentError(
      `The spreadsheet has shortened a number to ${shown}, losing digits. ${AS_TEXT}`,
    );
  }
  if (FORMATTED_NUMBER.test(username) || SPREADSHEET_ERROR.test(username)) {
    throw new ContentError(`The spreadsheet has turned a username into ${shown}. ${AS_TEXT}`);
  }
  if (/[?\ufffd]/.test(username)) {
    throw new ContentError(`The username ${shown} has lost letters. Save the list as CSV UTF-8.`);
  }
  if (!/^[\p{L}\p{N}_]/u.test(username)) {
    throw new ContentError(`The username ${shown} must start with a letter or a digit.`);
  }
  if (!allowsSpaces && username.includes(' ')) {
    throw new ContentError(
      'Its username holds a space. Mend it, or delete the row if it is no student.',
    );
  }
  return username;
}

function readPassword(password: string): string {
  if (SCIENTIFIC.test(password) || SPREADSHEET_ERROR.test(password)) {
    throw new ContentError(`The spreadsheet has changed its password. ${AS_TEXT}`);
  }
  if (/^\?+$|[\ufffd\n]/.test(password)) {
    throw new ContentError('Its password has damaged characters. Save the list as CSV UTF-8.');
  }
  if (password && !credentials.shape.password.safeParse(password).success) {
    throw new ContentError('Its password is longer than 1000 characters.');
  }
  return password;
}
