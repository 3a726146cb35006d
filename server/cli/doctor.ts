import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Finding } from '#contract/status';
import { OperatorError } from '../errors';
import { diagnose } from '../platforms/moodle/diagnose';
import type { Settings } from '../startup/settings';

/** Tells an operator whether the site at `MOODLE_URL` will work. Exits with 1 if it will not. */
export async function doctor(settings: Settings, username?: string): Promise<void> {
  const { MOODLE_URL, MOODLE_FILE_HOSTS } = settings;
  if (!MOODLE_URL) throw new OperatorError('Set MOODLE_URL to the Moodle site to check.');
  const credentials = username ? { username, password: await askPassword() } : undefined;
  const findings = await diagnose(MOODLE_URL, credentials, MOODLE_FILE_HOSTS);
  console.log(describeFindings(findings, credentials !== undefined));
  if (findings.some(({ level }) => level === 'problem')) process.exitCode = 1;
}

function describeFindings(findings: Finding[], hasAccount: boolean): string {
  const lines = findings.flatMap(({ level, text, advice }) => [
    level.padEnd(9) + text,
    ...(advice ? [' '.repeat(9) + advice] : []),
  ]);
  return [...lines, '', verdictOn(findings, hasAccount)].join('\n');
}

function verdictOn(findings: Finding[], hasAccount: boolean): string {
  if (findings.some(({ level }) => level === 'problem')) {
    return 'Rounds will not work with this site until that is put right.';
  }
  return hasAccount
    ? 'Rounds will work with this site.'
    : "No problem so far. Add --username with a student's account to check the rest.";
}

/** Asks at a terminal, showing nothing. Otherwise takes the first line of standard input. */
async function askPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({
    input: process.stdin,
    output: nowhere,
    terminal,
    historySize: 0,
  });
  if (terminal) process.stderr.write('Moodle password: ');
  const first: IteratorResult<string, unknown> = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (terminal) process.stderr.write('\n');
  // PowerShell begins piped text with a byte-order mark.
  const password = first.done ? '' : first.value.replace(/^\uFEFF/, '');
  if (!password) throw new OperatorError('Type the password, or pipe it to standard input.');
  return password;
}
