/** Where courses, sections and files are in the folder, and where new ones go. */

import { posix } from 'node:path';
import type { Document } from 'yaml';
import { AppError } from '../../../errors';
import type { FileChange } from '../../platform';
import type { Kind } from '../content/ids';
import type { CampusCourse, Content } from '../content/model';
import { filesUnder, LITTER, type Folder } from '../content/scan';
import { findSettings, SETTINGS_EXTENSION } from '../content/settings';
import { editYaml } from '../folder/edit-yaml';
import type { CampusFolder } from '../folder/folder';
import { RESERVED_NAME, UNSAFE_SIGN } from '../folder/locate';

/** An Arabic letter takes two of the bytes that a name may have, and an id holds a whole path. */
const MAX_NAME_BYTES = 120;
const UNSAFE_SIGNS = new RegExp(UNSAFE_SIGN, 'gu');

/** An empty one if it is not there yet. */
export function folderAt(root: Folder, path: string): Folder {
  const missing = {
    name: posix.basename(path),
    path,
    location: '',
    files: [],
    folders: [],
    problems: [],
  };
  const names = path === '.' ? [] : path.split('/').filter(Boolean);
  return names.reduce(
    (folder, name) => folder.folders.find((one) => one.name === name) ?? missing,
    root,
  );
}

/** `.` is the content folder itself. */
export function pathOf({ paths }: Content, kind: Kind, id: string): string {
  const path = paths.get(`${kind}:${id}`);
  if (path === undefined) throw new AppError('not_found');
  return path;
}

export interface CoursePlace {
  course: CampusCourse;
  folder: Folder;
  /** False for the loose files of a category. */
  isOwn: boolean;
}

export async function findCourse(
  content: Content,
  disk: CampusFolder,
  id: string,
): Promise<CoursePlace> {
  const course = content.courses.get(id);
  if (!course) throw new AppError('not_found');
  const path = pathOf(content, 'course', id);
  const folder = folderAt(await disk.list(path), path);
  const isShared = path === pathOf(content, 'category', course.categoryId);
  return { course, folder, isOwn: !isShared || findSettings(folder, 'course') !== undefined };
}

/** The folder of a course's section of this name, with the changes that make it if it is new. */
export function findSection(content: Content, place: CoursePlace, name: string) {
  const { course, folder, isOwn } = place;
  const changes: FileChange[] = [];
  if (!name || !isOwn) return { folder, changes };
  const known = course.sections.find(
    (one) => one.name.toLowerCase() === name.normalize().toLowerCase(),
  );
  if (known) {
    const path = pathOf(content, 'section', known.id);
    return { folder: folder.folders.find((one) => one.path === path) ?? folder, changes };
  }
  // A section whose files have all been removed leaves its folder behind.
  const inUse = folder.folders.filter((one) => one.name !== name || filesUnder(one).length > 0);
  const path = freePath({ ...folder, folders: inUse }, name, 'Section');
  if (posix.basename(path) !== name) changes.push(newYaml(`${path}/section.yaml`, { name }));
  return { folder: folderAt({ ...folder, folders: [] }, path), changes };
}

export function newYaml(path: string, values: Record<string, string>): FileChange {
  return { path, version: null, content: editYaml(undefined, (yaml) => setValues(yaml, values)) };
}

/** An empty value takes its key out. */
export function setValues(yaml: Document, values: Record<string, string>): void {
  for (const [key, value] of Object.entries(values)) {
    if (value) yaml.set(key, value);
    else yaml.delete(key);
  }
}

/** As much of what somebody typed as any disk can take for a name. */
export function toSafeName(name: string): string {
  let safe = '';
  for (const sign of name.normalize().replace(UNSAFE_SIGNS, ' ').replace(/\s+/g, ' ')) {
    if (Buffer.byteLength(safe + sign) > MAX_NAME_BYTES) break;
    safe += sign;
  }
  return safe.replace(/^[\s.]+|[\s.]+$/g, '');
}

/** A path in this folder that shares its stem with nothing, so that it takes nobody's settings. */
export function freePath(folder: Folder, name: string, fallback: string): string {
  const safe = toSafeName(name).replaceAll('.', ' ').replace(/ +/g, ' ');
  const isUsable =
    safe !== '' &&
    !LITTER.test(safe) &&
    !RESERVED_NAME.test(safe) &&
    !SETTINGS_EXTENSION.test(safe);
  const stem = isUsable ? safe : fallback;
  const stems = [...folder.files, ...folder.folders].map((one) =>
    one.name.split('.')[0]?.toLowerCase(),
  );
  const taken = new Set([...stems, 'category', 'course', 'section', 'folder']);
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? stem : `${stem} ${number}`;
    if (!taken.has(candidate.toLowerCase())) return posix.join(folder.path, candidate);
  }
}

/** A course with no `course.yaml` would become a category once its last file had gone. */
export function keepAsCourse({ folder, isOwn }: CoursePlace): FileChange[] {
  if (!isOwn || findSettings(folder, 'course')) return [];
  return [{ path: posix.join(folder.path, 'course.yaml'), content: '', version: null }];
}
