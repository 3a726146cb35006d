import {
  closeSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText } from '../formats/decode';
import { MAX_FOLDER_DEPTH } from '../limits';
import type { Problem } from '../problems';

export interface Entry {
  name: string;
  /** From the content folder, with forward slashes. Empty for that folder itself. */
  path: string;
  /** On disk. */
  location: string;
}

export interface ContentFile extends Entry {
  size: number;
  /** Any change to the file alters it. */
  stamp?: string;
  /** It could not be read, and is to be tried again. */
  hasFailed?: boolean;
}

export interface Folder extends Entry {
  files: ContentFile[];
  folders: Folder[];
  /** With the entries that are left out. */
  problems: Problem[];
}

/** Hidden files, what systems leave behind, and editors' backups, which may hold a quiz's keys. */
export const LITTER =
  /^(\.|~\$|#.*#$)|^(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|__macosx|@eadir|\$recycle\.bin|system volume information|lost\+found|node_modules)$|(~|\.(bak|old|orig|rej|save|sw[op]|tmp|lnk)|:zone\.identifier)$/i;
const AUTHORS_NOTES = /^readme(\.md|\.txt)?$/i;

export const UNREADABLE = 'It could not be read';

const collator = new Intl.Collator('en', { numeric: true });

/** "Week 2" comes before "Week 10". */
export function byName(first: Entry, second: Entry): number {
  return collator.compare(first.name, second.name) || (first.name < second.name ? -1 : 1);
}

/** Lists a folder to its full depth. Nothing else is ever read, so no path can lead outside it. */
export function scanFolder(entry: Entry): Folder {
  const { files, folders, problems } = sortListing(
    entry,
    readdirSync(entry.location, { withFileTypes: true }),
  );
  const each = <Found>(entries: Entry[], look: (child: Entry) => Found) =>
    entries.flatMap((child) => {
      try {
        return [look(child)];
      } catch (error) {
        problems.push(problemWith(child, error));
        return [];
      }
    });
  return {
    ...entry,
    files: each(files, (file) => ({ ...file, size: statSync(file.location).size })),
    folders: each(folders, scanFolder),
    problems,
  };
}

/** The files and folders that count among those listed in `parent`, in order of name. */
export function sortListing(parent: Entry, listing: Dirent[]) {
  const [files, folders, problems]: [Entry[], Entry[], Problem[]] = [[], [], []];
  const depth = parent.path ? parent.path.split('/').length : 0;
  for (const found of listing) {
    if (LITTER.test(found.name) || (depth === 0 && AUTHORS_NOTES.test(found.name))) continue;
    // macOS spells accented and Arabic names differently, which must not change an id.
    const name = found.name.normalize();
    const child = {
      name,
      location: join(parent.location, found.name),
      path: posix.join(parent.path, name),
    };
    const report = (message: string) => problems.push({ file: child.path, line: null, message });
    if (found.isFile()) files.push(child);
    else if (!found.isDirectory()) report('Links are not followed. Put the file itself here.');
    else if (depth === MAX_FOLDER_DEPTH) report(`Folders nest up to ${MAX_FOLDER_DEPTH} deep.`);
    else folders.push(child);
  }
  return { files: files.sort(byName), folders: folders.sort(byName), problems };
}

export function problemWith({ path }: Entry, error: unknown): Problem {
  return { file: path, line: null, message: describeReadError(error) };
}

export function stampOf({ size, ino, mtimeMs, ctimeMs }: Stats): string {
  return [size, ino, mtimeMs, ctimeMs].join();
}

export function filesUnder(folder: Folder, found: ContentFile[] = []): ContentFile[] {
  for (const file of folder.files) found.push(file);
  for (const child of folder.folders) filesUnder(child, found);
  return found;
}

export function foldersUnder(folder: Folder, found: Folder[] = []): Folder[] {
  found.push(folder);
  for (const child of folder.folders) foldersUnder(child, found);
  return found;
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
    file.hasFailed = true;
    throw error;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Rethrows what is not a failure of the file system. */
export function describeReadError(error: unknown): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) throw error;
  return `${UNREADABLE} (${code === 'EACCES' ? 'permission denied' : code}).`;
}
