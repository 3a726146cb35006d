import { realpathSync } from 'node:fs';
import type { Problem } from '../problems';
import { addRoot } from './categories';
import { createIdRegister } from './ids';
import type { Loader } from './loader';
import type { Content } from './model';
import { createPictureLibrary, readAhead } from './pictures';
import { addFile } from './readings';
import { filesUnder, scanInSteps, type ContentFile, type Folder } from './scan';
import { findSettingsOf, isSettingsFile } from './settings';
import { finish, finishGently, type Steps } from './steps';

/** Reads a content folder. Whatever is wrong inside it becomes a problem, and the rest loads. */
export function loadContent(location: string): Content {
  return finish(loadInSteps(location, new Map()));
}

/**
 * For a server that follows a folder. Each call gives the whole content, but opens only the files
 * that have changed since the last, and lets requests be answered meanwhile.
 */
export function createContentReader(location: string): () => Promise<Content> {
  const known = new Map<string, ContentFile>();
  return () => finishGently(loadInSteps(location, known));
}

function* loadInSteps(location: string, known: Map<string, ContentFile>): Steps<Content> {
  const problems: Problem[] = [];
  const root = yield* scanInSteps({ name: '', path: '', location: realpathSync(location) }, problems, known);
  const files = filesUnder(root);
  // A paper that comes with many photos would otherwise read them all in one step.
  const arrivals = known.size > 0 ? files.filter((file) => known.get(file.location) !== file) : [];
  for (const file of arrivals) {
readAhead(file);
yield;
}
  known.clear();
  for (const file of files) known.set(file.location, file);

  // What an author's Windows finds in any case must be found on the server too.
  const byPath = new Map([
    ...files.map((file) => [file.path.toLowerCase(), file] as const),
    ...files.map((file) => [file.path, file] as const),
  ]);
  const fileAt = (path: string) => byPath.get(path) ?? byPath.get(path.toLowerCase());
  const library = createPictureLibrary(fileAt);
  const content: Content = {
    paths: new Map(),
    categories: new Map(),
    courses: new Map(),
    quizzes: new Map(),
    resources: new Map(),
    urls: new Map(),
    pages: new Map(),
    books: new Map(),
    assignments: new Map(),
    announcements: new Map(),
    events: new Map(),
    pictures: library.pictures,
    linkedFiles: library.linked,
    likelyPapers: new Set(),
    problems,
    notes: [],
  };
  const loader: Loader = {
    content,
    library,
    claimId: createIdRegister(problems, content.paths),
    questionFiles: new Map(),
    withheld: new Set(),
  };

  // All text is read first, since a file or a whole folder may turn out to be its pictures.
  for (const folder of foldersUnder(root)) {
    const yaml = { ...folder, files: folder.files.filter(isSettingsFile) };
    for (const file of folder.files) {
      addFile(loader, file, isSettingsFile(file) ? undefined : findSettingsOf(yaml, file), fileAt);
      yield;
    }
  }
  yield* addRoot(loader, without(root, library.embedded));

  for (const list of [problems, content.notes]) {
    list.sort((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
  }
  return content;
}

function foldersUnder(folder: Folder): Folder[] {
  return [folder, ...folder.folders.flatMap(foldersUnder)];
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
