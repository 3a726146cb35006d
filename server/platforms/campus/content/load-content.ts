import { realpathSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { MAX_SETTINGS_BYTES } from '../limits';
import type { Problem } from '../problems';
import { addRoot } from './categories';
import { createIdRegister } from './ids';
import type { Loader } from './loader';
import type { Content } from './model';
import { createPictureLibrary } from './pictures';
import { sortFile } from './question-file';
import { describeReadError, filesUnder, readText, scanFolder, type ContentFile, type Folder } from './scan';
import { findSettingsOf, isSettingsFile } from './settings';

/** Reads a content folder. Whatever is wrong inside it becomes a problem, and the rest loads. */
export function loadContent(location: string): Content {
  const steps = loadInSteps(location);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same, while a server answers requests between one file and the next. */
export async function loadContentGently(location: string): Promise<Content> {
  const steps = loadInSteps(location);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}

function* loadInSteps(location: string): Generator<void, Content> {
  const problems: Problem[] = [];
  const root = scanFolder({ name: '', path: '', location: realpathSync(location) }, problems);
  const files = filesUnder(root);
  // What an author's Windows finds in any case must be found on the server too.
  const byPath = new Map([
    ...files.map((file) => [file.path.toLowerCase(), file] as const),
    ...files.map((file) => [file.path, file] as const),
  ]);
  const library = createPictureLibrary((path) => byPath.get(path) ?? byPath.get(path.toLowerCase()));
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
    formerDownloads: new Set(),
  };

  // All text is read first, since a file or a whole folder may turn out to be its pictures.
  for (const folder of foldersUnder(root)) {
    const yaml = { ...folder, files: folder.files.filter(isSettingsFile) };
    for (const file of folder.files) {
      if (isSettingsFile(file)) library.noteMentions(file.path, textOrNothing(file));
      else sortFile(loader, file, findSettingsOf(yaml, file));
      yield;
    }
  }
  addRoot(loader, without(root, library.embedded));

  for (const list of [problems, content.notes]) {
    list.sort((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
  }
  return content;
}

function foldersUnder(folder: Folder): Folder[] {
  return [folder, ...folder.folders.flatMap(foldersUnder)];
}

/** The fault in a file that cannot be read is reported when its settings are. */
function textOrNothing(file: ContentFile): string {
  try {
    return readText(file, MAX_SETTINGS_BYTES);
  } catch (error) {
    describeReadError(error);
    return '';
  }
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
