import { MAX_SETTINGS_BYTES } from '../limits';
import type { QuestionDraft } from '../questions/question';
import type { Loader } from './loader';
import { createPictureLibrary, type PictureLibrary } from './pictures';
import { sortFile, type Sorting } from './question-file';
import { describeReadError, readText, type ContentFile } from './scan';
import { isSettingsFile } from './settings';

/** All that one file adds to a folder's content, and the other files on which that depends. */
interface Reading {
  questions: QuestionDraft[] | undefined;
  settings: ContentFile | undefined;
  /** Each path that its text named, with what was there. One that was missing may appear. */
  named: [string, ContentFile | undefined][];
  /** Null for most files, which add nothing but questions. Each load goes through them all. */
  rest: Rest | null;
}

interface Rest extends Pick<Sorting, 'content' | 'withheld'> {
  library: Pick<PictureLibrary, 'pictures' | 'embedded' | 'linked'>;
}

/** A survey keeps a file's object while the file is unchanged, so these last exactly as long. */
const readings = new WeakMap<ContentFile, Reading>();

/** The same object for as long as what the file adds is the same. */
export const readingOf = (file: ContentFile): object | undefined => readings.get(file);

/** Adds what a file holds. It is read only if it, its settings or a file that it names has changed. */
export function addFile(
  loader: Loader,
  file: ContentFile,
  settings: ContentFile | undefined,
): void {
  const { fileAt } = loader;
  const known = readings.get(file);
  const isCurrent =
    known &&
    known.settings === settings &&
    known.named.every(([path, was]) => fileAt(path) === was);
  const reading = isCurrent ? known : read(file, settings, fileAt);
  if (!isCurrent) readings.set(file, reading);
  if (reading.questions) loader.questionFiles.set(file, reading.questions);
  if (reading.rest) addRest(loader, file, reading.rest);
}

function addRest({ content, library, withheld }: Loader, file: ContentFile, reading: Rest): void {
  content.problems.push(...reading.content.problems);
  content.notes.push(...reading.content.notes);
  if (reading.content.likelyPapers.has(file.path)) content.likelyPapers.add(file.path);
  if (reading.withheld.has(file)) withheld.add(file);

  for (const shown of reading.library.embedded) library.embedded.add(shown);
  for (const [ref, location] of reading.library.linked) library.linked.set(ref, location);
  for (const [id, picture] of reading.library.pictures) {
    const first = library.pictures.get(id);
    if (!first) library.pictures.set(id, picture);
    // Only the first is told once the store has the bytes, so a second copy would stay in memory.
    else if (typeof first.source !== 'string') reading.library.pictures.set(id, first);
  }
}

function read(
  file: ContentFile,
  settings: ContentFile | undefined,
  fileAt: Loader['fileAt'],
): Reading {
  const named = new Map<string, ContentFile | undefined>();
  const library = createPictureLibrary((path) => named.set(path, fileAt(path)).get(path));
  const sorting: Sorting = {
    library,
    content: { problems: [], notes: [], likelyPapers: new Set() },
    questionFiles: new Map(),
    withheld: new Set(),
  };
  if (isSettingsFile(file)) library.noteMentions(file.path, textOrNothing(file));
  else sortFile(sorting, file, settings);
  // Not the library's functions, which would keep the whole of this scan in memory.
  const { pictures, embedded, linked } = library;
  const { content, withheld, questionFiles } = sorting;
  const lists = [
    content.problems,
    content.notes,
    content.likelyPapers,
    withheld,
    pictures,
    embedded,
    linked,
  ];
  const hasRest = lists.some((list) => [...list].length > 0);
  const rest = hasRest ? { content, withheld, library: { pictures, embedded, linked } } : null;
  return { questions: questionFiles.get(file), settings, named: [...named], rest };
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
