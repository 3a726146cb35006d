import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import {
  DATABASE_FILE,
  isUnfinished,
  readSecret,
  SECRET_FILE,
  UNFINISHED_FILE,
} from '../startup/data-dir';
import { isOtherSecret, isOtherSecretInBackup } from '../startup/secret-check';
import type { Settings } from '../startup/settings';
import { isInUse, loadIntoPostgres, backUpPostgres, backUpSqlite } from '../store/backups';

/** Writes the data and its secret to a new folder, laid out as a `DATA_DIR`. Safe while serving. */
export function backUp(settings: Settings, target: string): Promise<void> {
  const { DATABASE_URL: url, DATA_DIR } = settings;
  return explaining('No backup was made', async () => {
    const source = url ?? requireDatabase(DATA_DIR);
    const secret = settings.SECRET ?? readSecret(DATA_DIR);
    await fillFolder(target, secret, async (file) => {
      if (url) await backUpPostgres(source, file);
      else backUpSqlite(source, file);
      if (!(await isOtherSecretInBackup(file, secret))) return;
      const given = settings.SECRET ? 'SECRET' : resolve(DATA_DIR, SECRET_FILE);
      throw new Error(
        `${given} is not the secret that the server last started with. Set SECRET as the server has it.`,
      );
    });
    console.log(`Backed up to ${resolve(target)}. It holds the secret, so keep it private.`);
  });
}

/** Puts a backup into `DATABASE_URL`, or else `DATA_DIR`. It never overwrites anything. */
export function restore(settings: Settings, backup: string): Promise<void> {
  return explaining('Nothing was restored', async () => {
    const source = requireDatabase(backup);
    if (settings.DATABASE_URL) {
      await load(backup, settings.DATABASE_URL, settings.SECRET);
    } else {
      const secret = settings.SECRET ?? readSecret(backup);
      await fillFolder(settings.DATA_DIR, secret, async (file) => {
        backUpSqlite(source, file);
        if (await isOtherSecretInBackup(file, secret)) throw wrongSecret(backup, secret);
      });
    }
    const place = settings.DATABASE_URL ? 'DATABASE_URL' : resolve(settings.DATA_DIR);
    console.log(`Restored ${resolve(backup)} to ${place}.`);
  });
}

export function moveToPostgres({ DATA_DIR, DATABASE_URL, SECRET }: Settings): Promise<void> {
  return explaining('Nothing was moved', async () => {
    if (!DATABASE_URL) throw new Error('set DATABASE_URL to an empty PostgreSQL database.');
    if (isInUse(requireDatabase(DATA_DIR))) {
      throw new Error(
        `a server is using ${resolve(DATA_DIR)}. Stop it, so no answer is left behind.`,
      );
    }
    const rows = await load(DATA_DIR, DATABASE_URL, SECRET);
    console.log(`Copied ${rows} rows to DATABASE_URL. ${resolve(DATA_DIR)} is no longer needed.`);
  });
}

function load(folder: string, url: string, secret = ''): Promise<number> {
  return loadIntoPostgres(join(folder, DATABASE_FILE), url, async (data) => {
    if (await isOtherSecret(data, secret)) throw wrongSecret(folder, secret);
  });
}

function wrongSecret(folder: string, secret: string): Error {
  const file = resolve(folder, SECRET_FILE);
  const hasAnother = existsSync(file) && readSecret(folder) !== secret;
  const source = hasAnother ? `the text of ${file}` : 'the one that its server ran with';
  return new Error(
    `SECRET is not this data's own, so everyone would be signed out. Set it to ${source}.`,
  );
}

function requireDatabase(folder: string): string {
  const file = resolve(folder, DATABASE_FILE);
  if (!existsSync(file)) throw new Error(`there is no ${file}.`);
  return file;
}

/**
 * The database gets its name last, so a folder that has one is complete. What an interrupted run
 * left behind is written over.
 */
async function fillFolder(
  folder: string,
  secret: string,
  writeDatabase: (file: string) => Promise<void>,
): Promise<void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const leftovers = isUnfinished(folder) ? [`${UNFINISHED_FILE}-journal`, SECRET_FILE] : [];
  const names = readdirSync(folder).filter((name) => name !== UNFINISHED_FILE);
  if (names.some((name) => !leftovers.includes(name))) {
    throw new Error(`${resolve(folder)} is not empty.`);
  }
  for (const name of names) rmSync(join(folder, name));
  const unfinished = join(folder, UNFINISHED_FILE);
  try {
    writeFileSync(unfinished, '', { mode: 0o600 });
    await writeDatabase(unfinished);
    writeFileSync(join(folder, SECRET_FILE), secret, { mode: 0o600, flush: true });
    renameSync(unfinished, join(folder, DATABASE_FILE));
  } catch (error) {
    // After an interrupted run the empty file stays, to go on keeping a server off the folder.
    if (leftovers.length > 0) writeFileSync(unfinished, '');
    else rmSync(unfinished, { force: true });
    throw error;
  }
}

async function explaining(outcome: string, work: () => Promise<void>): Promise<void> {
  await work().catch((error: unknown) => {
    throw new OperatorError(`${outcome}: ${messageOf(error)}`);
  });
}
