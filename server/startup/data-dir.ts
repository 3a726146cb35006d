import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import { readFact, claimFact, writeFact } from '../store/facts';
import { openPostgres } from '../store/postgres';
import { isInUse } from '../store/backups';
import { openStore, type Store } from '../store/store';
import type { Settings } from './settings';

export const DATABASE_FILE = 'rounds.sqlite';
/** What a backup or a restore calls the database until it is whole. */
export const UNFINISHED_FILE = `${DATABASE_FILE}.unfinished`;
export const SECRET_FILE = 'secret';
const PLATFORM_FACT = 'platform';

export interface DataDir {
  store: Store;
  secret: string;
}

export function isSampleMode(settings: Settings): boolean {
  return !settings.MOODLE_URL && !settings.CONTENT_DIR;
}

/** Opens the database or data folder, made if need be. It belongs to one platform, so ids never mix. */
export async function openDataDir(settings: Settings): Promise<DataDir> {
  const mayChangeHands = !isSampleMode(settings) && isIdleFile(settings);
  const data = await openUnclaimed(settings);
  try {
    const wanted = platformOf(settings);
    if (mayChangeHands && (await isUnused(data.store)))
      await writeFact(data.store, PLATFORM_FACT, wanted);
    requireOwner(settings, await claimFact(data.store, PLATFORM_FACT, wanted));
    return data;
  } catch (error) {
    await data.store.destroy();
    throw error;
  }
}

/**
 * Runs a command on the data folder without claiming it. An operator who leaves out CONTENT_DIR or
 * MOODLE_URL here means whichever platform the folder serves, or will.
 */
export async function withDataDir(
  settings: Settings,
  work: (data: DataDir, isMoodle: boolean) => Promise<void>,
): Promise<void> {
  const data = await openUnclaimed(settings);
  try {
    const owner = (await readFact(data.store, PLATFORM_FACT)) ?? platformOf(settings);
    if (!isSampleMode(settings)) requireOwner(settings, owner);
    await work(data, isMoodle(owner));
  } finally {
    await data.store.destroy();
  }
}

/** Records that the Moodle whose data this is has a new address, and gives the old one. */
export async function recordMoodleAddress(settings: Settings, address: string): Promise<string> {
  const { store } = await openUnclaimed(settings);
  try {
    const owner = await readFact(store, PLATFORM_FACT);
    if (!owner || !isMoodle(owner)) {
      throw new OperatorError(`${placeOf(settings)} holds no data of a Moodle.`);
    }
    await writeFact(store, PLATFORM_FACT, address);
    return owner;
  } finally {
    await store.destroy();
  }
}

/** A server that is still running could yet add a user, and only SQLite tells whether there is one. */
function isIdleFile({ DATABASE_URL, DATA_DIR }: Settings): boolean {
  const file = resolve(DATA_DIR, DATABASE_FILE);
  try {
    return !DATABASE_URL && existsSync(file) && !isInUse(file);
  } catch {
    // Opening it reports the fault.
    return false;
  }
}

/** Stems outlive the accounts that saw them. */
async function isUnused(store: Store): Promise<boolean> {
  for (const table of ['users', 'campus_accounts', 'question_stems'] as const) {
    if (await store.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return false;
  }
  return true;
}

function isMoodle(platform: string): boolean {
  return platform !== 'sample' && platform !== 'campus';
}

function platformOf(settings: Settings): string {
  return settings.MOODLE_URL ?? (settings.CONTENT_DIR ? 'campus' : 'sample');
}

function requireOwner(settings: Settings, owner: string): void {
  const wanted = platformOf(settings);
  if (owner === wanted) return;
  const remedy = settings.DATABASE_URL
    ? 'DATABASE_URL to a new database'
    : 'DATA_DIR to a new folder';
  const advice =
    isMoodle(owner) && isMoodle(wanted)
      ? `If that is the same Moodle at a new address, run: rounds moodle-moved\nIf it is another, set ${remedy}.`
      : `Set ${remedy}.`;
  throw new OperatorError(
    `${placeOf(settings)} holds the data of ${describe(owner)}, so it cannot ` +
      `serve ${describe(wanted)}. ${advice}`,
  );
}

/** The address itself stays out of messages, since it may hold a password. */
function placeOf(settings: Settings): string {
  return settings.DATABASE_URL ? 'DATABASE_URL' : `DATA_DIR ${resolve(settings.DATA_DIR)}`;
}

function openUnclaimed(settings: Settings): Promise<DataDir> {
  return open(settings).catch((error: unknown) => {
    throw new OperatorError(`${placeOf(settings)} could not be opened: ${messageOf(error)}`);
  });
}

async function open({ DATABASE_URL, DATA_DIR, SECRET }: Settings): Promise<DataDir> {
  if (DATABASE_URL && SECRET) return { secret: SECRET, store: await openPostgres(DATABASE_URL) };

  const folder = resolve(DATA_DIR);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (isUnfinished(folder)) {
    throw new Error('a restore into it did not finish. Run rounds restore again.');
  }
  const file = join(folder, SECRET_FILE);
  if (!SECRET && !existsSync(file)) {
    writeFileSync(file, randomBytes(32).toString('base64url'), { mode: 0o600, flag: 'wx' });
  }
  const secret = SECRET ?? readSecret(folder);
  return { secret, store: await openStore(join(folder, DATABASE_FILE)) };
}

export function isUnfinished(folder: string): boolean {
  return existsSync(join(folder, UNFINISHED_FILE)) && !existsSync(join(folder, DATABASE_FILE));
}

export function readSecret(folder: string): string {
  const file = resolve(folder, SECRET_FILE);
  if (!existsSync(file)) throw new Error(`there is no ${file}, and SECRET is not set.`);
  const secret = readFileSync(file, 'utf8').trim();
  if (!secret) throw new Error('its secret file is empty. Restore it, or delete it for a new one.');
  return secret;
}

function describe(platform: string): string {
  if (platform === 'sample') return 'the sample campus';
  return platform === 'campus' ? 'a CONTENT_DIR' : `the Moodle at ${platform}`;
}
