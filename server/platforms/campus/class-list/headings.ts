import { ContentError, quoted } from '../problems';
import type { Row } from './table';

/** What may serve as a username, best first. Each is matched against `simplified` text. */
const USERNAMES = [
  /^(user(name)?|login(name)?|اسم(ال)?(مستخدم|دخول)|المستخدم)$/,
  /^((student|university|academic|registration|reg)(id|code|number|num|no)(number|no)?|idnumber|userid|(ال)?(رقم|كود)(ال)?(طالب|جامعي|اكاديمي|قيد))$/,
  /^((seat|roll)(number|no)|رقمالجلوس)$/,
  /^((student|university)?e?mail(address)?|(ال)?بريد((ال)?(الكتروني|جامعي))?|(ال)?ايميل)$/,
  /^(id|code|(ال)?كود)$/,
];
const PASSWORD =
  /^((initial|temporary|temp)?(password|pwd)|(كلمه|الرقم)(ال)?(مرور|سريه?)|(ال)?باسورد)$/;
const NAME =
  /^((full|student|first|last|family|sur)?name|(ال)?اسم((ال)?طالبه?)?(رباعي|الرباعي|بالكامل|الكامل|الاول|العائله)?)$/;
const MAX_TITLE_ROWS = 50;
const MAX_HEADING_LENGTH = 100;

export interface Headings {
  row: Row;
  username: number;
  /** Whether the column was named as the usernames, and not just likely to be. */
  isExplicit: boolean;
  password: number | undefined;
  names: number[];
}

/** Without case, spaces, punctuation, a note in brackets or the variants of Arabic spelling. */
export function simplified(heading: string): string {
  return heading
    .slice(0, MAX_HEADING_LENGTH)
    .replace(/\(.*\)/, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|ـ/gu, '')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي')
    .replace('العايله', 'العائله');
}

/** "Username / اسم المستخدم" is known by either half. */
function columnsLike(pattern: RegExp, { cells }: Row): number[] {
  const isLike = (cell: string) =>
    [cell, ...cell.split(/[/\n|]| - /, 2)].some((part) => pattern.test(simplified(part)));
  return cells.flatMap((cell, column) => (cell && isLike(cell) ? column : []));
}

function usernameColumns(row: Row, wanted: string | undefined) {
  if (wanted !== undefined) {
    const key = (text: string) => text.trim().normalize().toLowerCase();
    const columns = row.cells.flatMap((cell, at) => (key(cell) === key(wanted) ? at : []));
    return { columns, isExplicit: true };
  }
  const ranked = USERNAMES.map((pattern) => columnsLike(pattern, row));
  const rank = ranked.findIndex((columns) => columns.length > 0);
  return { columns: ranked[rank] ?? [], isExplicit: rank === 0 };
}

/** How much a row looks like the headings. A title such as "Code, ANA101" must lose to them. */
export function scoreHeadings(row: Row, wanted: string | undefined): number {
  if (usernameColumns(row, wanted).columns.length === 0) return 0;
  const known = [...USERNAMES, PASSWORD, NAME].flatMap((pattern) => columnsLike(pattern, row));
  return 1 + known.length;
}

export function findHeadingRow(rows: Row[], wanted: string | undefined) {
  let best: { row: Row; score: number } | undefined;
  for (const row of rows.slice(0, MAX_TITLE_ROWS)) {
    const score = scoreHeadings(row, wanted);
    if (score > (best?.score ?? 0)) best = { row, score };
  }
  return best;
}

export function readHeadings(row: Row, wanted: string | undefined): Headings {
  const { columns, isExplicit } = usernameColumns(row, wanted);
  const passwords = columnsLike(PASSWORD, row);
  for (const [found, what] of [
    [columns, 'usernames. Rename one, or choose with --column'],
    [passwords, 'passwords. Rename one'],
  ] as const) {
    if (found.length < 2) continue;
    const headings = found.slice(0, 2).map((column) => quoted(row.cells[column] ?? ''));
    throw new ContentError(`Both ${headings.join(' and ')} could be the ${what}.`, row.line);
  }
  const [username = 0] = columns;
  return { row, username, isExplicit, password: passwords[0], names: columnsLike(NAME, row) };
}
