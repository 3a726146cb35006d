import type { StudyQuestion } from '#contract/study';
import { shownNote } from '../../domain/annotations';
import type { SavedQuestion, StoredIndex } from '../../domain/study/saved';
import { isStillAllowed, withAnswers } from '../../domain/study/set-aside';
import { readAllAnnotations } from '../../storage/annotations';
import { findSaved } from '../../storage/saved-store';
import { SAVED_INDEX, savedQuizKey } from '../../storage/saved-study';
import { readSetAside } from '../../storage/set-aside';
import { readUnsentReviews } from '../../storage/unsent-reviews';
import type { StudyTools } from './tools';

/** With the answers that wait to be sent, of which no copy can know. */
export function readKnown({ userId }: StudyTools) {
  return withAnswers(readSetAside(userId), readUnsentReviews(userId), Infinity);
}

async function readRecords<Data>({ deviceCache }: StudyTools, key: string[]): Promise<Data[]> {
  return (await findSaved<{ data: Data }>(deviceCache.keyOf(key))).map(({ data }) => data);
}

/** One for each saved course, less the questions that the device has since learnt are hidden. */
export async function readIndexes(tools: StudyTools): Promise<StoredIndex[]> {
  const indexes = await readRecords<StoredIndex>(tools, SAVED_INDEX);
  const known = readSetAside(tools.userId);
  return indexes.map((index) => ({
    ...index,
    questions: index.questions.filter(({ _id, quizzes }) =>
      quizzes.every((quiz) => isStillAllowed(known, quiz, _id, index.askedAt)),
    ),
  }));
}

async function readQuiz(tools: StudyTools, quizId: string): Promise<StudyQuestion[]> {
  return (await readRecords<StudyQuestion[]>(tools, savedQuizKey(quizId))).flat();
}

export async function readSavedQuestions(tools: StudyTools, indexes: StoredIndex[]) {
  const { answered } = readKnown(tools);
  const annotations = readAllAnnotations(tools.userId);
  const quizzes = indexes.flatMap((index) => index.quizzes.map(({ _id }) => readQuiz(tools, _id)));
  const held = new Map((await Promise.all(quizzes)).flat().map((one) => [one.question._id, one]));
  return indexes.flatMap(({ questions, sections }) =>
    questions.flatMap((entry): SavedQuestion[] => {
      const saved = held.get(entry._id);
      if (!saved) return [];
      // A note written since the course was saved is searched and filtered by too.
      const { text: note } = shownNote(
        { text: saved.note, revision: saved.noteRevision ?? 0 },
        annotations[entry._id],
      );
      const studied = { ...saved, note };
      const within = sections.filter((one) => one.quizzes.some((id) => entry.quizzes.includes(id)));
      const isPractised = entry.isPractised || entry._id in answered;
      return [{ ...entry, isPractised, studied, sections: within.map(({ _id }) => _id) }];
    }),
  );
}

/** Reads only the quizzes that hold them. */
export async function findSavedQuestions(
  tools: StudyTools,
  ids: string[],
): Promise<StudyQuestion[]> {
  const entries = (await readIndexes(tools)).flatMap(({ questions }) =>
    questions.filter(({ _id }) => ids.includes(_id)),
  );
  const quizIds = new Set(entries.flatMap(({ quizzes }) => quizzes.slice(0, 1)));
  const held = await Promise.all([...quizIds].map((quizId) => readQuiz(tools, quizId)));
  return held.flat().filter(({ question }) => entries.some(({ _id }) => _id === question._id));
}
