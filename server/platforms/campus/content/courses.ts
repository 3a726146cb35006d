import { renderText, type Loader } from './loader';
import type { CampusCourse } from './model';
import { readModules } from './modules';
import type { Folder } from './scan';
import { courseSchema, sectionSchema } from './schemas';
import { findSettings, readSettings } from './settings';
import type { Steps } from './steps';

const DEFAULT_NAME = 'General';

export function* readCourse(loader: Loader, folder: Folder, categoryId: string): Steps {
  const file = findSettings(folder, 'course');
  const settings = readSettings(file, courseSchema, loader.content);
  const id = loader.claimId('course', folder.path, settings.id);
  if (id === null) return;
  const course: CampusCourse = {
    id,
    name: settings.name ?? (folder.name || DEFAULT_NAME),
    summaryHtml: renderText(loader, file, settings.summary, 'everyone'),
    categoryId,
    available: settings.available,
    needsEnrolment: settings.enrolment === 'self' || settings.enrolmentKey !== undefined,
    enrolmentKey: settings.enrolmentKey ?? null,
    sections: [],
  };
  loader.content.courses.set(id, course);

  const files = folder.files.filter((candidate) => candidate !== file);
  if (files.length > 0) addSection(loader, { ...folder, name: '', files, folders: [] }, course);
  for (const child of folder.folders) {
    yield;
    addSection(loader, child, course);
  }
}

function addSection(loader: Loader, folder: Folder, course: CampusCourse): void {
  const file = findSettings(folder, 'section');
  const settings = readSettings(file, sectionSchema, loader.content);
  const id = loader.claimId('section', folder.path, settings.id);
  if (id === null) return;
  const { available } = settings;
  const files = folder.files.filter((candidate) => candidate !== file);
  course.sections.push({
    id,
    name: settings.name ?? (folder.name || DEFAULT_NAME),
    summaryHtml: renderText(loader, file, settings.summary, { course, available: true }),
    available,
    modules: readModules(loader, { ...folder, files }, { course, available }),
  });
}
