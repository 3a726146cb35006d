import { readdir, realpath, stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { digest } from '../../../security/digest';
import {
  filesUnder,
  foldersUnder,
  problemWith,
  sortListing,
  stampOf,
  UNREADABLE,
  type ContentFile,
  type Entry,
  type Folder,
} from './scan';
import { SETTINGS_EXTENSION } from './settings';

/** A folder as it was last listed, with a stamp that any change inside it alters. */
export interface Survey extends Folder {
  folders: Survey[];
  stamp: string;
}

/** The path of the content folder itself, under which everything lies. */
export const EVERYWHERE = '';

const FOLDERS_OWN = /^(category|course|section|folder)$/i;

/**
 * Looks over a folder off the server's thread, without opening its files. It looks only under
 * `paths` and on the way to them, and takes the rest from `earlier`. What is unchanged keeps its
 * object, under which what was read from it is remembered. Throws if the folder cannot be listed.
 */
export async function surveyFolder(
  location: string,
  earlier?: Survey,
  paths: Iterable<string> = [EVERYWHERE],
): Promise<Survey> {
  const wanted = new Set(paths);
  const onTheWay = new Set(
    [...wanted].flatMap((path) =>
      path.split('/').map((_, at, names) => names.slice(0, at + 1).join('/')),
    ),
  );

  async function visit(
    entry: Entry,
    before: Survey | undefined,
    isInWanted: boolean,
  ): Promise<Survey> {
    const isWanted = isInWanted || wanted.has(entry.path);
    const listing = sortListing(entry, await readdir(entry.location, { withFileTypes: true }));
    const { problems } = listing;
    async function each<Found extends Entry>(
      entries: Entry[],
      known: Found[] = [],
      look: (child: Entry, was?: Found) => Promise<Found> | Found,
    ) {
      const byLocation = new Map(known.map((one) => [one.location, one]));
      const found: Found[] = [];
      for (const child of entries) {
        try {
          found.push(await look(child, byLocation.get(child.location)));
        } catch (error) {
          problems.push(problemWith(child, error));
        }
      }
      return found;
    }
    const files = await each(listing.files, before?.files, lookAtFile);
    const folders = await each<Survey>(listing.folders, before?.folders, (child, was) =>
      was && !isWanted && !onTheWay.has(child.path) ? was : visit(child, was, isWanted),
    );

    const stamps = [...files, ...folders].map(({ name, stamp = '' }) => `${name}/${stamp}`);
    const stamp = digest(entry.location, JSON.stringify(problems), ...stamps);
    const isAsBefore =
      before?.stamp === stamp &&
      isSameList(files, before.files) &&
      isSameList(folders, before.folders);
    return isAsBefore ? before : { ...entry, files, folders, problems, stamp };
  }
  return visit({ name: '', path: EVERYWHERE, location: await realpath(location) }, earlier, false);
}

async function lookAtFile(entry: Entry, was?: ContentFile): Promise<ContentFile> {
  const stats = await stat(entry.location);
  const stamp = stampOf(stats);
  return was?.stamp === stamp && !was.hasFailed ? was : { ...entry, size: stats.size, stamp };
}

export function isSameList<Item>(first: Item[], second: Item[]): boolean {
  return first.length === second.length && first.every((item, at) => item === second[at]);
}

/** Why a change looks like a copy that has not finished, or null if it looks meant. */
export function findDoubt(before: Survey, after: Survey): string | null {
  const had = filesUnder(before);
  const sizes = new Map(filesUnder(after).map(({ path, size }) => [path, size]));
  if (sizes.size < had.length / 2) return 'most of its files have gone';
  const wasUnreadable = new Set(unreadableIn(before));
  const unreadable = unreadableIn(after).find((path) => !wasUnreadable.has(path));
  if (unreadable) return `${unreadable} cannot be read`;

  // An exam that arrives ahead of its settings would be open to everyone.
  const paths = [...sizes.keys()];
  for (const { path, size } of had) {
    if (size === 0 || sizes.get(path) || !SETTINGS_EXTENSION.test(path)) continue;
    const stem = path.replace(SETTINGS_EXTENSION, '');
    const name = posix.basename(stem);
    const governed = (FOLDERS_OWN.test(name) ? stem.slice(0, -name.length) : stem).toLowerCase();
    if (paths.some((other) => other.toLowerCase().startsWith(governed))) {
      return `${path} has gone or is empty`;
    }
  }
  return null;
}

function unreadableIn(survey: Survey): string[] {
  return foldersUnder(survey)
    .flatMap(({ problems }) => problems)
    .flatMap(({ file, message }) => (message.startsWith(UNREADABLE) ? file : []));
}
