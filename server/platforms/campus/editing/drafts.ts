import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { DraftChange, Filing, Publication } from '#contract/content';
import { AppError } from '../../../errors';
import { digest } from '../../../security/digest';
import type { FileChange } from '../../platform';
import { readPaper } from '../content/read-paper';
import { isChange } from './manuscript';
import { createDraftOpener, uploadPath } from './open-draft';
import { stateOf, type EditingParts } from './parts';
import { findCourse, keepAsCourse } from './places';
import { planPublication } from './publish';

/** Part of such a paper was never read, and publishing would drop it unseen. */
const CUT_SHORT = ['too_large', 'too_many_questions'];

export function createDrafts(parts: EditingParts) {
  const { content, folder, own } = parts;
  const openDraft = createDraftOpener(parts);

  async function requireDraft(id: string, code: 'not_found' | 'draft_closed' = 'draft_closed') {
    const draft = await openDraft(id);
    if (!draft) throw new AppError(code);
    return draft;
  }

  return {
    async startDraft(
      id: string,
      { course, section, name }: Omit<Filing, 'size'>,
      bytes: Buffer,
    ): Promise<void> {
      if (!content.courses.has(course)) throw new AppError('not_found');
      const { questions, problems } = readPaper({ name: uploadPath(name), bytes });
      const isEmpty = questions.every(({ draft }) => draft?.body.type === 'description');
      const fault = problems.find(({ code }) => isEmpty || CUT_SHORT.includes(code));
      if (fault || isEmpty) {
        const params = { problem: fault?.code ?? 'no_questions' };
        throw new AppError('paper_unreadable', { userMessage: fault?.message, params });
      }
      await own.writePaper(id, bytes);
      await own.writeDraft(id, { paper: { course, section, name }, mends: {} });
    },

    async readDraft(id: string) {
      const { course, manuscript, mends, rules, version, published } = await requireDraft(
        id,
        'not_found',
      );
      const { items, paper } = manuscript;
      const known = new Set(items.map((item) => item.id));
      return {
        _id: id,
        version,
        folder: await stateOf(folder),
        course: { _id: course.id, name: course.name },
        isPublished: published !== undefined,
        rules,
        items: items.map((item) => manuscript.present(item, mends[item.id])),
        problems: paper.problems,
        notes: [...new Set(paper.notes.map(({ message }) => message))],
        lostMends: Object.entries(mends).filter(
          ([item, mend]) => isChange(mend) && !known.has(item),
        ).length,
      };
    },

    async openDraftPicture(id: string, ref: string) {
      const { source, mimeType = '' } =
        (await requireDraft(id, 'not_found')).manuscript.pictures.get(ref) ?? {};
      if (!source) throw new AppError('not_found');
      const bytes = typeof source === 'string' ? await readFile(source) : source;
      return { name: 'picture', mimeType, size: bytes.length, body: Readable.from(bytes) };
    },

    async changeDraft(id: string, change: DraftChange) {
      const { manuscript, mends, paper } = await requireDraft(id);
      const item = manuscript.items.find((one) => one.id === change.item);
      if (!item) throw new AppError('draft_closed');
      const earlier = mends[item.id];
      const revision = earlier?.revision ?? '';
      if (revision === change.id) return manuscript.present(item, earlier);
      if (revision !== change.base) throw new AppError('edit_conflict', { params: { revision } });

      const mend = {
        revision: change.id,
        isRemoved: change.isRemoved,
        edit: change.edit ?? earlier?.edit,
      };
      const presented = manuscript.present(item, mend);
      await own.writeDraft(id, { paper, mends: { ...mends, [item.id]: mend } });
      return presented;
    },

    async publishDraft(id: string, publication: Publication): Promise<string> {
      const request = digest(JSON.stringify(publication));
      const earlier = (await own.readDraft(id))?.published;
      if (earlier?.request === request) return earlier.quiz;
      const draft = await requireDraft(id);
      if (draft.version !== publication.version) throw new AppError('edit_conflict');
      const cut = draft.manuscript.paper.problems.find(({ code }) => CUT_SHORT.includes(code));
      if (cut && Object.values(draft.mends).some(isChange))
        throw new AppError('paper_unreadable', {
          userMessage: cut.message,
          params: { problem: cut.code },
        });

      const { quiz, changes } = await planPublication(parts, draft, publication.rules);
      await folder.write(changes);
      await own.removeDraft(id);
      await own.writeDraft(id, { mends: {}, published: { quiz, request } });
      return quiz;
    },

    async discardDraft(id: string): Promise<void> {
      if (await own.readDraft(id)) await own.removeDraft(id);
    },

    async removeQuiz(id: string, version: string): Promise<void> {
      const { published, course, ...draft } = await requireDraft(id);
      if (!published) throw new AppError('not_found');
      if (draft.version !== version) throw new AppError('edit_conflict');
      const { quiz, questions, settings } = published;
      const changes: FileChange[] = [
        ...keepAsCourse(await findCourse(content, folder, course.id)),
        { path: quiz.files.questions, content: null, version: questions.version },
      ];
      if (quiz.files.settings && settings && !quiz.files.sharesSettings)
        changes.push({ path: quiz.files.settings, content: null, version: settings.version });
      await folder.write(changes);
      await own.removeDraft(id);
    },
  };
}
