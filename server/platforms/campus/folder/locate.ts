import { readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError } from '../../../errors';
import { LITTER } from '../content/scan';
import { MAX_FOLDER_DEPTH } from '../limits';

/** Holds drafts and earlier versions. Its dot keeps it out of every reading of the folder. */
export const OWN_FOLDER = '.rounds';

const MAX_NAME_BYTES = 200;
/** What Windows cannot name, since a folder is often copied there, and what reorders a name. */
export const UNSAFE_SIGN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\\/:*?"<>|]/u;
export const RESERVED_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export interface Place {
  /** On disk. */
  location: string;
  /** `twin` is a name that differs only in case, which some disks take for the same. */
  holds: 'file' | 'folder' | 'twin' | 'nothing';
}

/** Where a path that students' content may have is on disk. It follows no link, so it stays inside. */
export function locate(root: string, path: string): Promise<Place> {
  const names = path.split('/');
  if (names.length > MAX_FOLDER_DEPTH + 1 || names.some((name) => LITTER.test(name))) {
    return Promise.reject(new AppError('name_refused'));
  }
  return walk(root, names);
}

/** The same, for a path in `OWN_FOLDER`. */
export function locateOwn(root: string, path: string): Promise<Place> {
  return walk(root, [OWN_FOLDER, ...path.split('/')]);
}

async function walk(root: string, names: string[]): Promise<Place> {
  let place: Place = { location: await realpath(root), holds: 'folder' };
  for (const name of names) {
    if (place.holds === 'file') throw new AppError('name_refused');
    if (place.holds === 'twin') break;
    const entries =
      place.holds === 'folder' ? await readdir(place.location, { withFileTypes: true }) : [];
    // A Mac may have spelt it otherwise on disk.
    const found = entries.find((entry) => entry.name.normalize() === name);
    if (found ? !found.isFile() && !found.isDirectory() : !isSafeName(name)) {
      throw new AppError('name_refused');
    }
    const hasTwin = entries.some(
      (one) => one.name.normalize().toLowerCase() === name.toLowerCase(),
    );
    const absence = hasTwin ? 'twin' : 'nothing';
    place = {
      location: join(place.location, found?.name ?? name),
      holds: found ? (found.isFile() ? 'file' : 'folder') : absence,
    };
  }
  return place;
}

function isSafeName(name: string): boolean {
  return (
    /^\S(.*[^\s.])?$/.test(name) &&
    name !== '.' &&
    name === name.normalize() &&
    Buffer.byteLength(name) <= MAX_NAME_BYTES &&
    !UNSAFE_SIGN.test(name) &&
    !RESERVED_NAME.test(name)
  );
}
