import { statSync } from 'node:fs';
import { posix } from 'node:path';
import type { Filing } from '#contract/content';
import { AppError } from '../../../errors';
import { digest } from '../../../security/digest';
import type { ContentFolder, FileChange } from '../../platform';
import { looksLikePaper } from '../content/read-paper';
import type { ContentFile, Folder } from '../content/scan';
import { findSettingsOf, isSettingsFile, readKeys, SETTINGS_EXTENSION } from '../content/settings';
import type { EditingParts } from './parts';
import { findCourse, findSection, folderAt, keepAsCourse, pathOf, toSafeName } from './places';

const FOLDERS_OWN = /^(category|course|section|folder)\.ya?ml/i;

/** Changes whenever the file does, and takes no reading of it. */
export function stampOf({ location }: ContentFile): string {
  const stats = statSync(location, { throwIfNoEntry: false });
  return digest([stats?.size, stats?.mtimeMs].join());
}

/** The changes that remove a file, with the settings that are nobody else's. */
async function removalOf(folder: ContentFolder, parent: Folder, file: ContentFile) {
  const settings = findSettingsOf(parent, file);
  const isShared = parent.files.some(
    (one) => one !== file && !isSettingsFile(one) && findSettingsOf(parent, one) === settings,
  );
  const changes: FileChange[] = [];
  for (const { path } of settings && !isShared && !FOLDERS_OWN.test(settings.name)
    ? [file, settings]
    : [file]) {
    changes.push({ path, content: null, version: (await folder.read(path))?.version ?? null });
  }
  return changes;
}

export function createLectures({ content, folder, own }: EditingParts) {
  const isDownload = ({ location }: ContentFile) =>
    [...content.resources.values()].some((one) => one.location === location);

  return {
    async addLecture(upload: string, filing: Filing & { replaces?: string }): Promise<void> {
      const place = await findCourse(content, folder, filing.course);
      const section = findSection(content, place, filing.section);
      const { name: stem, ext } = posix.parse(filing.name.replace(/[/\\]/g, ' '));
      const name = toSafeName(stem) + (ext && `.${toSafeName(ext)}`);
      if (!name || SETTINGS_EXTENSION.test(name)) throw new AppError('name_refused');
      const taken = section.folder.files.find(
        (one) => one.name.toLowerCase() === name.toLowerCase(),
      );
      const path = taken?.path ?? posix.join(section.folder.path, name);

      const bytes = await own.readUpload(upload, filing.size);
      // The same call again, whose first reply was lost.
      if (!bytes && taken?.size === filing.size) return;
      if (!bytes) throw new AppError('upload_incomplete');
      if (looksLikePaper({ name, bytes })) throw new AppError('holds_keys');

      // It must take the place of no quiz, and the settings of no link, page or paper.
      const settings = findSettingsOf(section.folder, { name, path, location: '', size: 0 });
      if (taken ? !isDownload(taken) : settings && readKeys(settings)?.includes('type'))
        throw new AppError('name_refused');
      const present = await folder.read(path);
      if (present && filing.replaces !== present.version && !present.bytes.equals(bytes)) {
        throw new AppError('name_taken', { params: { version: present.version } });
      }
      await folder.write([
        ...section.changes,
        { path, content: bytes, version: present?.version ?? null },
      ]);
      await own.removeUpload(upload);
    },

    /** A download as it was listed, with the changes that take it out of its course. */
    async findFile(id: string, version: string) {
      const resource = content.resources.get(id);
      if (!resource) throw new AppError('not_found');
      const path = pathOf(content, 'module', id);
      const parent = folderAt(await folder.list(path), posix.dirname(path));
      const file = parent.files.find((one) => one.path === path);
      if (!file || stampOf(file) !== version) throw new AppError('edit_conflict');
      const { course } = resource;
      const section = course.sections.find(({ modules }) =>
        modules.some(({ resources }) => resources.some(({ _id }) => _id === id)),
      );
      const place = await findCourse(content, folder, course.id);
      const removal = [...keepAsCourse(place), ...(await removalOf(folder, parent, file))];
      const settings = findSettingsOf(parent, file)?.path ?? `${path}.yaml`;
      return {
        file,
        settings,
        removal,
        isLoose: !place.isOwn,
        course: course.id,
        section: section?.name ?? '',
      };
    },
  };
}
