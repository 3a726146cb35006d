import { lstat, readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { MAX_FOLDER_DEPTH } from '../limits';
import { LITTER, stampOf } from './scan';
import { SETTINGS_EXTENSION } from './settings';

/** Each file's path, with its size and a stamp that any change to it alters. */
export type Survey = Map<string, { size: number; stamp: string }>;

const UNREADABLE = { size: 0, stamp: 'unreadable' };
const FOLDERS_OWN = /^(category|course|section|folder)$/i;

/** Looks over a folder without opening its files. Throws if the folder itself cannot be listed. */
export async function surveyFolder(location: string): Promise<Survey> {
  const survey: Survey = new Map();
  async function visit(folder: string, depth: number): Promise<void> {
    for (const name of await readdir(join(location, folder))) {
      if (LITTER.test(name)) continue;
      const path = posix.join(folder, name);
      try {
        const stats = await lstat(join(location, path));
        if (stats.isDirectory() && depth < MAX_FOLDER_DEPTH) await visit(path, depth + 1);
        else survey.set(path, { size: stats.size, stamp: stampOf(stats) });
      } catch {
        survey.set(path, UNREADABLE);
      }
    }
  }
  await visit('', 0);
  return survey;
}

export function isSameSurvey(first: Survey, second: Survey): boolean {
  return (
    first.size === second.size &&
    [...first].every(([path, { stamp }]) => second.get(path)?.stamp === stamp)
  );
}

/** Why a change looks like a copy that has not finished, or null if it looks meant. */
export function findDoubt(before: Survey, after: Survey): string | null {
  if (after.size < before.size / 2) return 'most of its files have gone';
  const paths = [...after.keys()];
  const unreadable = paths.find(
    (path) => after.get(path) === UNREADABLE && before.get(path) !== UNREADABLE,
  );
  if (unreadable) return `${unreadable} cannot be read`;

  // An exam that arrives ahead of its settings would be open to everyone.
  for (const [path, { size }] of before) {
    if (!SETTINGS_EXTENSION.test(path) || size === 0 || after.get(path)?.size) continue;
    const stem = path.replace(SETTINGS_EXTENSION, '');
    const name = posix.basename(stem);
    const governed = (FOLDERS_OWN.test(name) ? stem.slice(0, -name.length) : stem).toLowerCase();
    if (paths.some((other) => other.toLowerCase().startsWith(governed))) {
      return `${path} has gone or is empty`;
    }
  }
  return null;
}
