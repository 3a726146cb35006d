import { closeSync, openSync, readdirSync, readSync, statSync, type Stats } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText } from '../formats/decode';
import { MAX_FOLDER_DEPTH } from '../limits';
import type { Problem } from '../problems';
import { finish, type Steps } from './steps';

interface Entry {
  name: string;
  /** From the content folder, with forward slashes. Empty for that folder itself. */
  path: string;
  /** On disk. */
  location: string;
}

export interface ContentFile extends Entry {
  size: number;
  /** Any change to the file alters it. One that could not be read has none, and is tried again. */
  stamp?: string;
}

export interface Folder extends Entry {
  files: ContentFile[];
  folders: Folder[];
}

/** Hidden files, what systems leave behind, and editors' backups, which may hold a quiz's keys. */
export const LITTER =
  /^(\.|~\$|#.*#$)|^(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|__macosx|@eadir|\$recycle\.bin|system volume information|lost\+found|node_modules)$|(~|\.(bak|old|orig|rej|save|sw[op]|tmp|lnk)|:zone\.identifier)$/i;
const AUTHORS_NOTES = /^readme(\.md|\.txt)?$/i;

const collator = new Intl.Collator('en', { numeric: true });

/** "Week 2" comes before "Week 10". */
export function byName(first: Entry, second: Entry): number {
  return collator.compare(first.name, second.name) || (first.name < second.name ? -1 : 1);
}

/** Lists a folder to its full depth. Nothing else is ever read, so no path can lead outside it. */
export function scanFolder(entry: Entry, problems: Problem[]): Folder {
  return finish(scanInSteps(entry, problems, new Map()));
}

/**
 * The same, a folder at a time. A file that is unchanged since it was put in `known`, by location,
 * keeps its object, under which what was read from it is remembered.
 */
export function* scanInSteps(entry: Entry, problems: Problem[], known: Map<string, ContentFile>, depth = 0): Steps<Folder> {
  yield;
  const folder: Folder = { ...entry, files: [], folders: [] };
  for (const found of readdirSync(entry.location, { withFileTypes: true })) {
    if (LITTER.test(found.name) || (depth === 0 && AUTHORS_NOTES.test(found.name))) continue;
    // macOS spells accented and Arabic names differently, which must not change an id.
    const name = found.name.normalize();
    const location = join(entry.location, found.name);
    const child = { name, location, path: posix.join(entry.path, name) };
    const report = (message: string) => problems.push({ file: child.path, line: null, message });
    try {
      if (found.isFile()) folder.files.push(fileOf(child, known.get(location)));
      else if (!found.isDirectory()) report('Links are not followed. Put the file itself here.');
      else if (depth === MAX_FOLDER_DEPTH) report(`Folders nest up to ${MAX_FOLDER_DEPTH} deep.`);
      else folder.folders.push(yield* scanInSteps(child, problems, known, depth + 1));
    } catch (error) {
      report(describeReadError(error));
    }
  }
  folder.files.sort(byName);
  folder.folders.sort(byName);
  return folder;
}

function fileOf(entry: Entry, earlier: ContentFile | undefined): ContentFile {
  const stats = statSync(entry.location);
  const stamp = stampOf(stats);
  return earlier?.stamp === stamp && earlier.path === entry.path ? earlier : { ...entry, size: stats.size, stamp };
}

export function stampOf({ size, ino, mtimeMs, ctimeMs }: Stats): string {
  return [size, ino, mtimeMs, ctimeMs].join();
}

export function filesUnder(folder: Folder): ContentFile[] {
  return [...folder.files, ...folder.folders.flatMap(filesUnder)];
}

/** The text of a file, or of its first `maxBytes`. */
export function readText(file: ContentFile, maxBytes: number): string {
  return decodeText(readBytes(file, maxBytes));
}

export function readBytes(file: ContentFile, maxBytes: number): Buffer {
  const bytes = Buffer.alloc(Math.min(file.size, maxBytes));
  let handle;
  try {
    handle = openSync(file.location, 'r');
    return bytes.subarray(0, readSync(handle, bytes));
  } catch (error) {
    delete file.stamp;
    throw error;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Rethrows what is not a failure of the file system. */
export function describeReadError(error: unknown): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) throw error;
  return `It could not be read (${code === 'EACCES' ? 'permission denied' : code}).`;
}
