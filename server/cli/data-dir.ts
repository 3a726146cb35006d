import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, OperatorError } from '../errors';
import { settleFact } from '../store/facts';
import { openStore, type Store } from '../store/store';
import type { Settings } from './settings';

export interface DataDir {
  store: Store;
  secret: string;
}

export function isSampleMode(settings: Settings): boolean {
  return !settings.MOODLE_URL && !settings.CONTENT_DIR;
}

/** Opens the data folder, making it if need be. It belongs to one platform, so ids never mix. */
export async function openDataDir(settings: Settings): Promise<DataDir> {
  const folder = resolve(settings.DATA_DIR);
  const data = await open(folder, settings.SECRET).catch((error: unknown) => {
    throw new OperatorError(`DATA_DIR ${folder} could not be opened: ${messageOf(error)}`);
  });

  const wanted = settings.MOODLE_URL ?? (settings.CONTENT_DIR ? 'campus' : 'sample');
  const owner = await settleFact(data.store, 'platform', wanted);
  if (owner === wanted) return data;
  await data.store.destroy();
  throw new OperatorError(
    `DATA_DIR ${folder} holds the data of ${describe(owner)}, so it cannot serve ` +
      `${describe(wanted)}. Set DATA_DIR to a new folder.`,
  );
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
