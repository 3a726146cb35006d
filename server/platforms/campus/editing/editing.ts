import { AppError } from '../../../errors';
import { randomId } from '../../../security/digest';
import type { PlatformEditing } from '../../platform';
import type { Content } from '../content/model';
import { changeToYaml } from '../folder/edit-yaml';
import type { CampusFolder } from '../folder/folder';
import { createCourses } from './courses';
import { createDrafts } from './drafts';
import { createLectures } from './lectures';
import { createOwnFiles } from './own-files';
import { draftIdOf } from './parts';
import { setValues } from './places';

export function createEditing(content: Content, folder: CampusFolder): PlatformEditing {
  const own = createOwnFiles(folder);
  const parts = { content, folder, own };
  const lectures = createLectures(parts);
  const drafts = createDrafts(parts);

  return {
    ...createCourses(parts),
    ...drafts,
    receivePiece: own.receivePiece,
    addLecture: (...args) => lectures.addLecture(...args),

    async addPaper(upload, filing) {
      // The same call again, whose first reply was lost.
      if (await own.readDraft(upload)) return upload;
      const bytes = await own.readUpload(upload, filing.size);
      if (!bytes) throw new AppError('upload_incomplete');
      await drafts.startDraft(upload, filing, bytes);
      await own.removeUpload(upload);
      return upload;
    },

    async removeFile(id, version) {
      await folder.write((await lectures.findFile(id, version)).removal);
    },

    async draftFile(id, version) {
      const { file, settings, removal, isLoose, course, section } = await lectures.findFile(
        id,
        version,
      );
      // A course of loose files would go with its last one, so this stays, as a quiz that is closed.
      if (isLoose) {
        await folder.write([
          await changeToYaml(folder, settings, (yaml) =>
            setValues(yaml, { type: 'quiz', available: 'false' }),
          ),
        ]);
        return draftIdOf(id);
      }
      const stored = await folder.read(file.path);
      if (!stored) throw new AppError('edit_conflict');
      const draft = randomId();
      await drafts.startDraft(draft, { course, section, name: file.name }, stored.bytes);
      await folder.write(removal).catch(async (error: unknown) => {
        await own.removeDraft(draft);
        throw error;
      });
      return draft;
    },
  };
}
