import { LRUCache } from 'lru-cache';
import type { Rules } from '#contract/content';
import { AppError } from '../../../errors';
import { digest } from '../../../security/digest';
import type { StoredFile } from '../../platform';
import type { CampusCourse, CampusQuiz } from '../content/model';
import { filesUnder } from '../content/scan';
import { stemOf } from '../content/settings';
import { openManuscript, type Manuscript, type ManuscriptSource } from './manuscript';
import type { DraftRecord } from './own-files';
import { draftIdOf, type EditingParts } from './parts';
import { rulesIn } from './settings-files';

export interface OpenDraft extends Pick<DraftRecord, 'paper' | 'mends'> {
  course: CampusCourse;
  manuscript: Manuscript;
  rules: Rules;
  version: string;
  published?: { quiz: CampusQuiz; questions: StoredFile; settings: StoredFile | null };
}

/** Opens a paper or a published quiz. Undefined if the id is of neither. */
export function createDraftOpener({ content, folder, own }: EditingParts) {
  // Each mend and each picture needs its paper, which is slow to read.
  const manuscripts = new LRUCache<string, Manuscript>({
    max: 3,
    ttl: 600_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  async function manuscriptOf(
    key: string,
    read: () => Promise<ManuscriptSource> | ManuscriptSource,
  ) {
    const manuscript = manuscripts.get(key) ?? openManuscript(await read());
    manuscripts.set(key, manuscript);
    return manuscript;
  }

  async function openQuiz(
    quiz: CampusQuiz,
    record: DraftRecord | undefined,
  ): Promise<OpenDraft | undefined> {
    const questions = await folder.read(quiz.files.questions);
    if (!questions) return undefined;
    const settings = quiz.files.settings === null ? null : await folder.read(quiz.files.settings);
    const manuscript = await manuscriptOf(`${quiz.id}:${questions.version}`, async () => ({
      path: quiz.files.questions,
      bytes: questions.bytes,
      quiz,
      files: filesUnder(await folder.list(quiz.files.questions)),
    }));
    return {
      course: quiz.course,
      manuscript,
      mends: record?.mends ?? {},
      rules: { name: quiz.name, ...rulesIn(settings?.bytes) },
      version: digest(questions.version, settings?.version ?? ''),
      published: { quiz, questions, settings },
    };
  }

  return async function openDraft(id: string): Promise<OpenDraft | undefined> {
    const record = await own.readDraft(id);
    const quiz = [...content.quizzes.values()].find((one) => draftIdOf(one.id) === id);
    if (quiz) return openQuiz(quiz, record);

    const { paper, mends = {} } = record ?? {};
    const course = content.courses.get(paper?.course ?? '');
    if (!paper || !course) return undefined;
    const manuscript = await manuscriptOf(id, async () => {
      const bytes = await own.readPaper(id);
      if (!bytes) throw new AppError('not_found');
      return { path: uploadPath(paper.name), bytes };
    });
    const name = manuscript.paper.title || stemOf(paper.name);
    return { course, manuscript, paper, mends, rules: { name }, version: id };
  };
}

export function uploadPath(name: string): string {
  return name.replace(/[/\\]/g, ' ') || 'pasted.txt';
}
