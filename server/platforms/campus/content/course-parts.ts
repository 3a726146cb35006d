import type { PlatformCategory } from '../../platform';
import { readCourse } from './courses';
import { createLoader, type Loader } from './loader';
import type { Content } from './model';
import { readingOf } from './readings';
import { filesUnder, type ContentFile, type Folder } from './scan';
import type { Steps } from './steps';
import { isSameList } from './survey';

/** All that one course adds to a folder's content, and what that depends on. */
interface Part {
  content: Content;
  /** Its place, and the reading of each of its files. */
  sources: unknown[];
  /** Each path that its settings named, with what was there. */
  named: Map<string, ContentFile | undefined>;
  /** Each id that it wanted, with who had it already. */
  owners: Map<string, string | undefined>;
}

const BY_ID = [
  'paths',
  'courses',
  'quizzes',
  'resources',
  'urls',
  'pages',
  'books',
  'assignments',
  'announcements',
  'events',
  'linkedFiles',
] as const;

/** By a course's first file, whose object lasts as long as that file is unchanged. */
const parts = new WeakMap<object, Part>();

/** Adds a course. It is put together again only if something that it depends on has changed. */
export function* addCourse(loader: Loader, folder: Folder, category: PlatformCategory): Steps {
  yield;
  const files = filesUnder(folder);
  const sources = [category._id, folder.path, folder.name, ...files.map(readingOf)];
  const known = parts.get(files[0] ?? folder);
  const isCurrent =
    known &&
    isSameList(known.sources, sources) &&
    [...known.named].every(([path, was]) => loader.fileAt(path) === was) &&
    [...known.owners].every(([id, was]) => loader.content.paths.get(id) === was);
  const part = isCurrent ? known : { sources, ...(yield* read(loader, folder, category._id)) };
  parts.set(files[0] ?? folder, part);

  category.courses.push(...part.content.courses.keys());
  merge(part.content, loader.content);
}

function* read(whole: Loader, folder: Folder, categoryId: string): Steps<Omit<Part, 'sources'>> {
  const named: Part['named'] = new Map();
  const owners: Part['owners'] = new Map();
  const own = createLoader(
    (path) => named.set(path, whole.fileAt(path)).get(path),
    (id) => owners.set(id, whole.content.paths.get(id)).get(id),
  );
  for (const { path } of filesUnder(folder)) {
    if (whole.content.likelyPapers.has(path)) own.content.likelyPapers.add(path);
  }
  const { questionFiles, withheld } = whole;
  yield* readCourse({ ...own, questionFiles, withheld }, folder, categoryId);
  return { content: own.content, named, owners };
}

function merge(part: Content, whole: Content): void {
  for (const name of BY_ID) {
    const target: Map<string, unknown> = whole[name];
    for (const [id, item] of part[name]) target.set(id, item);
  }
  for (const [id, picture] of part.pictures) {
    // Copied, since a question file's reading may share the first with the next load.
    const first = whole.pictures.get(id) ?? { ...picture, shownIn: [] };
    whole.pictures.set(id, { ...first, shownIn: [...first.shownIn, ...picture.shownIn] });
  }
  whole.problems.push(...part.problems);
  whole.notes.push(...part.notes);
}
