import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import { readFact, settleFact } from '../store/facts';
import { openStore, type Store } from '../store/store';
import type { Settings } from './settings';

const PLATFORM_FACT = 'platform';

export interface DataDir {
  store: Store;
  secret: string;
}

export function isSampleMode(settings: Settings): boolean {
  return !settings.MOODLE_URL && !settings.CONTENT_DIR;
}

/** Opens the data folder, making it if need be. It belongs to one platform, so ids never mix. */
export async function openDataDir(settings: Settings): Promise<DataDir> {
  const data = await openUnclaimed(settings);
  try {
    requireOwner(settings, await settleFact(data.store, PLATFORM_FACT, platformOf(settings)));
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
    await work(data, owner !== 'sample' && owner !== 'campus');
  } finally {
    await data.store.destroy();
  }
}

function platformOf(settings: Settings): string {
  return settings.MOODLE_URL ?? (settings.CONTENT_DIR ? 'campus' : 'sample');
}

function requireOwner(settings: Settings, owner: string): void {
  const wanted = platformOf(settings);
  if (owner === wanted) return;
  throw new OperatorError(
    `DATA_DIR ${resolve(settings.DATA_DIR)} holds the data of ${describe(owner)}, so it cannot ` +
      `serve ${describe(wanted)}. Set DATA_DIR to a new folder.`,
  );
}

function openUnclaimed(settings: Settings): Promise<DataDir> {
  const folder = resolve(settings.DATA_DIR);
  return open(folder, settings.SECRET).catch((error: unknown) => {
    throw new OperatorError(`DATA_DIR ${folder} could not be opened: ${messageOf(error)}`);
  });
}

async function open(folder: string, givenSecret: string | undefined): Promise<DataDir> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const secret = givenSecret ?? readOrMakeSecret(join(folder, 'secret'));
  return { secret, store: await openStore(join(folder, 'rounds.sqlite')) };
}

function readOrMakeSecret(file: string): string {
  if (!existsSync(file)) {
    writeFileSync(file, randomBytes(32).toString('base64url'), { mode: 0o600, flag: 'wx' });
  }
  const secret = readFileSync(file, 'utf8').trim();
  if (!secret) throw new Error('its secret file is empty. Restore it, or delete it for a new one.');
  return secret;
}

function describe(platform: string): string {
  if (platform === 'sample') return 'the sample campus';
  return platform === 'campus' ? 'a CONTENT_DIR' : `the Moodle at ${platform}`;
}
