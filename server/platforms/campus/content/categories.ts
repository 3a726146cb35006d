import type { PlatformCategory } from '../../platform';
import { addCourse } from './course-parts';
import { renderText, type Loader } from './loader';
import type { Folder } from './scan';
import { categorySchema } from './schemas';
import { findSettings, readSettings } from './settings';
import type { Steps } from './steps';

const DEFAULT_CATEGORY = 'Courses';

/** What stands in the content folder itself, outside any category, gets a default one. */
export function* addRoot(loader: Loader, root: Folder): Steps {
  const categories = findSettings(root, 'course') ? [] : root.folders.filter(isCategory);
  for (const [index, folder] of categories.entries())
    yield* addCategory(loader, folder, null, index + 1);

  const rest = { ...root, folders: root.folders.filter((folder) => !categories.includes(folder)) };
  if (rest.files.length + rest.folders.length === 0) return;
  yield* addCategory(loader, rest, null, categories.length + 1);
}

/** A folder with no `course.yaml` is still a course if it holds files and nothing says otherwise. */
function isCategory(folder: Folder): boolean {
  if (findSettings(folder, 'course')) return false;
  return folder.files.length === 0 || isAboveCourses(folder);
}

function isAboveCourses(folder: Folder): boolean {
  return (
    findSettings(folder, 'category') !== undefined ||
    folder.folders.some((child) => findSettings(child, 'course') ?? isAboveCourses(child))
  );
}

function* addCategory(
  loader: Loader,
  folder: Folder,
  parent: PlatformCategory | null,
  position: number,
): Steps {
  const file = findSettings(folder, 'category');
  const settings = readSettings(file, categorySchema, loader.content);
  const id = loader.claimId('category', folder.path, settings.id);
  if (id === null) return;
  const category: PlatformCategory = {
    _id: id,
    displayName: settings.name ?? (folder.name || DEFAULT_CATEGORY),
    displayDescription: renderText(loader, file, settings.description, 'everyone'),
    parent: parent?._id ?? null,
    grade: settings.grade ?? parent?.grade ?? position,
    courses: [],
  };
  loader.content.categories.set(id, category);

  const files = folder.files.filter((candidate) => candidate !== file);
  // Only the content folder itself can be a course and, by default, its category too.
  if (findSettings(folder, 'course')) {
    yield* addCourse(loader, { ...folder, files }, category);
    return;
  }
  for (const child of folder.folders) {
    if (isCategory(child)) yield* addCategory(loader, child, category, position);
    else yield* addCourse(loader, child, category);
  }
  if (files.length > 0)
    yield* addCourse(loader, { ...folder, name: '', files, folders: [] }, category);
}
