import { createHash } from 'node:crypto';
import { constants } from 'node:fs';
import {
  access,
  chmod,
  copyFile,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DAY_MS } from '../../../durations';
import { AppError } from '../../../errors';
import { randomId } from '../../../security/digest';
import type { FileChange, StoredFile } from '../../platform';
import { locate, locateOwn, type Place } from './locate';

/** How long a file that was replaced or removed can still be copied back. */
const KEPT_MS = 90 * DAY_MS;
const BATCH_NAME = /^\d{4}-\d\d-\d\dT[\d.]+Z-\w{4}$/;

const timeAsName = (time: number) => new Date(time).toISOString().replaceAll(':', '.');

export function versionOf(bytes: Buffer | string): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 24);
}

export async function readAt({ location, holds }: Place): Promise<StoredFile | null> {
  if (holds !== 'file') return null;
  const bytes = await readFile(location);
  return { bytes, version: versionOf(bytes) };
}

/** Written beside its place under a hidden name, so that a reader finds the old file or the new. */
export async function replaceFile(location: string, content: Buffer | string): Promise<void> {
  await mkdir(dirname(location), { recursive: true });
  const unfinished = join(dirname(location), `.${randomId()}.tmp`);
  try {
    await writeFile(unfinished, content, { flag: 'wx', flush: true });
    const before = await stat(location).catch(() => null);
    if (before) await chmod(unfinished, before.mode);
    await rename(unfinished, location);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Makes all the changes or none, and copies what they replace to `previous` in our own folder. */
export async function writeFiles(root: string, changes: FileChange[]): Promise<void> {
  const batch = `previous/${timeAsName(Date.now())}-${randomId().slice(0, 4)}`;
  const steps = [];
  for (const change of changes) {
    const place = await locate(root, change.path);
    await requireVersion(place, change);
    if (change.version === (change.content === null ? null : versionOf(change.content))) continue;
    if (place.holds === 'file') await access(place.location, constants.W_OK);
    steps.push({ change, place });
  }

  // First, since that may free the space that this write needs. What it cannot delete stops no write.
  await prunePrevious(root).catch(() => undefined);

  const undoing: (() => Promise<void>)[] = [];
  try {
    for (const { change, place } of steps) {
      const { location } = place;
      const kept = place.holds === 'file' ? await keep(root, batch, location, change.path) : null;
      // Again, since an editor on the same disk takes no lock.
      await requireVersion(await locate(root, change.path), change);
      await (change.content === null ? rm(location) : replaceFile(location, change.content));
      undoing.unshift(() => (kept ? rename(kept, location) : rm(location)));
    }
  } catch (error) {
    for (const undo of undoing) await undo();
    throw error;
  }
}

async function prunePrevious(root: string): Promise<void> {
  const { location, holds } = await locateOwn(root, 'previous');
  const oldest = timeAsName(Date.now() - KEPT_MS);
  for (const name of holds === 'folder' ? await readdir(location) : []) {
    if (BATCH_NAME.test(name) && name < oldest) await rm(join(location, name), { recursive: true });
  }
}

async function requireVersion(place: Place, { path, version }: FileChange): Promise<void> {
  const isTaken = place.holds === 'folder' || place.holds === 'twin';
  if (isTaken || ((await readAt(place))?.version ?? null) !== version) {
    throw new AppError('edit_conflict', { params: { file: path } });
  }
}

async function keep(root: string, batch: string, location: string, path: string): Promise<string> {
  const copy = join((await locateOwn(root, batch)).location, path);
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(location, copy, constants.COPYFILE_FICLONE);
  return copy;
}

/** Names the failures of a disk that an administrator can do something about. */
export function explainDiskError(error: unknown): never {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) throw new AppError('folder_read_only');
  if (['ENOSPC', 'EDQUOT'].includes(code)) throw new AppError('folder_full', { cause: error });
  throw error;
}
