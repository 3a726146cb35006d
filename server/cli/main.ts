import { Command } from 'commander';
import { OperatorError } from '../errors';
import { loadSettings } from '../startup/settings';
import type { ImportOptions } from './import-users';

// Each command loads only what it needs, since loading the whole server takes a second.
const program = new Command('rounds').description(
  'A course and quiz portal. Settings come from the environment or .env.',
);

program
  .command('serve')
  .description('serve the app and its API')
  .action(async () => (await import('./serve')).serve(loadSettings()));

program
  .command('check')
  .description('report the problems in a paper, a question file or a content folder')
  .argument('<file or folder>')
  .option('--json', 'print {questions, problems, notes}')
  .action(async (path: string, options: { json?: boolean }) =>
    (await import('./check')).check(path, options),
  );

program
  .command('doctor')
  .description('check whether the Moodle at MOODLE_URL will work')
  .option('--username <name>', 'check more as this student; the password is asked for, or piped')
  .action(async ({ username }: { username?: string }) =>
    (await import('./doctor')).doctor(loadSettings(), username),
  );

program
  .command('moodle-moved')
  .description("record MOODLE_URL as the same Moodle's new address, keeping all data")
  .action(async () => (await import('./moodle-moved')).moodleMoved(loadSettings()));

program
  .command('backup')
  .description('copy the data and its secret to a new folder; safe while serving')
  .argument('<folder>')
  .action(async (folder: string) => (await import('./backup')).backUp(loadSettings(), folder));

program
  .command('restore')
  .description('put a backup into an empty DATA_DIR or DATABASE_URL')
  .argument('<folder>')
  .action(async (folder: string) => (await import('./backup')).restore(loadSettings(), folder));

program
  .command('move-to-postgres')
  .description("copy DATA_DIR's data into the empty database at DATABASE_URL")
  .action(async () => (await import('./backup')).moveToPostgres(loadSettings()));

const users = program.command('users').description('manage accounts');

users
  .command('add')
  .description('add an account, with a password from a prompt or standard input')
  .argument('<name>')
  .option('--admin', 'make it an administrator, who can do the rest in the browser')
  .action(async (name: string, { admin }: { admin?: boolean }) =>
    (await import('./users')).addUser(loadSettings(), name, admin),
  );

users
  .command('import')
  .description('add the students in a class list (CSV or .xlsx), printing new passwords as CSV')
  .argument('<file>')
  .option('--column <heading>', 'the column that holds the usernames')
  .option('--dry-run', 'list who would be added, and change nothing')
  .option('--reset-passwords', 'also give a password to those listed who have an account')
  .action(async (file: string, options: ImportOptions) =>
    (await import('./import-users')).importUsers(loadSettings(), file, options),
  );

users
  .command('reset-password')
  .description(
    'give an account a password from a prompt or standard input, and sign it out everywhere',
  )
  .argument('<name>')
  .action(async (name: string) => (await import('./users')).resetPassword(loadSettings(), name));

users
  .command('promote')
  .description('make someone an administrator')
  .argument('<name>')
  .action(async (name: string) => (await import('./users')).promoteUser(loadSettings(), name));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
