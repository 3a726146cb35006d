import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { stringify } from 'csv-stringify/sync';
import { messageOf, OperatorError } from '../errors';
import { foldUsername } from '../platforms/campus/accounts';
import { readClassList } from '../platforms/campus/class-list/class-list';
import type { Student } from '../platforms/campus/class-list/student';
import { MAX_CLASS_LIST_BYTES } from '../platforms/campus/limits';
import { describeProblem } from '../platforms/campus/problems';
import { generatePassword } from '../security/passwords';
import { retireOldPassword } from '../services/account/passwords';
import type { Settings } from '../startup/settings';
import { withAccounts } from './users';

export interface ImportOptions {
  column?: string;
  dryRun?: boolean;
  resetPasswords?: boolean;
}

const SLOW_FROM = 100;

/** Adds all of a list's new students or none. Only the CSV goes to standard output. */
export async function importUsers(
  settings: Settings,
  file: string,
  options: ImportOptions,
): Promise<void> {
  const { column, dryRun = false, resetPasswords = false } = options;
  const { students, problems, notes } = await readClassList(file, await readStart(file), column);
  for (const note of notes) console.error(describeProblem(note));
  if (problems.length > 0) {
    throw new OperatorError([...problems.map(describeProblem), 'Nobody was imported.'].join('\n'));
  }

  await withAccounts(settings, async (accounts, { store }) => {
    const taken = await accounts.listUsernames();
    const isNew = ({ username }: Student) => !taken.has(foldUsername(username));
    const due = students.filter((student) => resetPasswords || isNew(student));
    const summarise = (done: Student[]) => {
      const added = done.filter(isNew).length;
      const reset = resetPasswords ? ` Passwords reset: ${done.length - added}.` : '';
      return `Added: ${added}.${reset} Already there and left as they were: ${students.length - done.length}.`;
    };
    if (dryRun) {
      printCsv(due.map(({ username, name }) => ({ username, name })));
      console.error(`This is a dry run, so nothing was changed. ${summarise(due)}`);
      return;
    }

    if (due.length >= SLOW_FROM) {
      console.error(
        `Securing ${due.length} passwords, which can take minutes. Nobody is added until all are done.`,
      );
    }
    const entries = due.map((student) => ({
      student,
      username: student.username,
      name: student.name,
      password: student.password || generatePassword(),
    }));
    const stored = await accounts.addAll(entries, resetPasswords);
    const generated = stored.filter(({ student }) => !student.password);
    printCsv(
      generated.map(({ student: { username, name }, password }) => ({ username, password, name })),
    );
    for (const { student } of stored) {
      const account = isNew(student) ? null : await accounts.find(student.username);
      if (account) await retireOldPassword(store, account);
    }
    console.error(summarise(stored.map(({ student }) => student)));
    if (generated.length > 0) console.error('Keep the new passwords: they cannot be shown again.');
    if (generated.some(({ username }) => /^(0\d+|\d{12,})$/.test(username))) {
      console.error(
        'Open them with the username column as Text, or the spreadsheet will change the numbers.',
      );
    }
  });
}

/** One byte more than a list may have, which is enough to refuse it. */
function readStart(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: MAX_CLASS_LIST_BYTES })).catch((error: unknown) => {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new OperatorError(
      `${file} could not be read: ${isMissing ? 'there is no such file' : messageOf(error)}.`,
    );
  });
}

function printCsv(records: Record<string, string>[]): void {
  if (records.length === 0) return;
  // A spreadsheet set to semicolons would start a new cell, and perhaps a formula, after one.
  const cast = { string: (text: string) => text.replace(/;(?=\s*["=+@-])/g, ";'") };
  const csv = stringify(records, { header: true, escape_formulas: true, cast });
  // Excel reads Arabic names correctly only after a byte-order mark.
  process.stdout.write(/\P{ASCII}/u.test(csv) && !process.stdout.isTTY ? `\ufeff${csv}` : csv);
}
