import { realpathSync } from 'node:fs';
import { addRoot } from './categories';
import { createLoader } from './loader';
import type { Content } from './model';
import { readAhead } from './pictures';
import { addFile, readingOf } from './readings';
import { filesUnder, foldersUnder, scanFolder, type ContentFile, type Folder } from './scan';
import { findSettingsOf, isSettingsFile } from './settings';
import { finish, finishGently, type Steps } from './steps';

/** Reads a content folder. Whatever is wrong inside it becomes a problem, and the rest loads. */
export function loadContent(location: string): Content {
  return finish(loadInSteps(scanFolder({ name: '', path: '', location: realpathSync(location) })));
}

/**
 * For a server that follows a folder. It gives the whole content, but opens only the files that are
 * new objects in this survey, and lets requests be answered meanwhile.
 */
export function readContent(survey: Folder): Promise<Content> {
  return finishGently(loadInSteps(survey));
}

function* loadInSteps(root: Folder): Steps<Content> {
  const folders = foldersUnder(root);
  const files = filesUnder(root);
  // A paper that comes with many photos would otherwise read them all in one step.
  const arrivals = files.filter((file) => !readingOf(file));
  for (const file of arrivals.length < files.length ? arrivals : []) {
    readAhead(file);
    yield;
  }

  // What an author's Windows finds in any case must be found on the server too.
  const byPath = new Map<string, ContentFile>();
  for (const file of files) byPath.set(file.path.toLowerCase(), file);
  for (const file of files) byPath.set(file.path, file);
  const loader = createLoader((path) => byPath.get(path) ?? byPath.get(path.toLowerCase()));
  const { content, library } = loader;

  // All text is read first, since a file or a whole folder may turn out to be its pictures.
  for (const folder of folders) {
    content.problems.push(...folder.problems);
    for (const [file, settings] of withSettings(folder)) {
      addFile(loader, file, settings);
      yield;
    }
  }
  yield* addRoot(loader, without(root, library.embedded));

  for (const list of [content.problems, content.notes]) {
    list.sort((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
  }
  return content;
}

const pairs = new WeakMap<Folder, (readonly [ContentFile, ContentFile | undefined])[]>();

/** Each of a folder's own files, with its settings. */
function withSettings(folder: Folder) {
  let found = pairs.get(folder);
  if (!found) {
    const yaml = { ...folder, files: folder.files.filter(isSettingsFile) };
    found = folder.files.map(
      (file) => [file, isSettingsFile(file) ? undefined : findSettingsOf(yaml, file)] as const,
    );
    pairs.set(folder, found);
  }
  return found;
}

/** The folder less these files, and less the folders that this leaves empty. */
function without(folder: Folder, hidden: Set<ContentFile>): Folder {
  return {
    ...folder,
    files: folder.files.filter((file) => !hidden.has(file)),
    folders: folder.folders
      .map((child) => without(child, hidden))
      .filter((child) => child.files.length + child.folders.length > 0),
  };
}
