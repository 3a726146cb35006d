import type { QuestionPreview, SavedIndex } from '#contract/saved-study';
import { digest } from '../../security/digest';
import type { Store } from '../../store/store';
import { readAnnotations } from '../../store/study/annotations';
import { readPlaces } from '../../store/study/quizzes';
import {
  readEarlierQuizzes,
  readLasting,
  readPreviews,
  readResponseSizes,
} from '../../store/study/saved';
import type { Caller } from '../sessions';

/** Goes by what was last heard, and costs the platform nothing. The keys wait for `bank.open`. */
export async function readSavedIndex(
  store: Store,
  caller: Caller,
  course: string,
): Promise<SavedIndex> {
  const { userId, account } = caller;
  const rows = await readLasting(store, userId, course, account.apiLevel ?? 0);
  const places = await readPlaces(store, userId);
  const earlier = await readEarlierQuizzes(store, userId);
  const responses = await readResponseSizes(store, userId);
  const annotations = await readAnnotations(
    store,
    userId,
    rows.map((row) => row.question_id),
  );

  function describe(quizId: string) {
    const own = rows.filter((row) => row.quiz_id === quizId);
    const { name, course_name } = places.get(quizId) ?? {};
    const keys = own.map((row) => [
      row.question_id,
      row.attempt_id,
      row.copy,
      row.variant,
      responses.get(row.attempt_id),
    ]);
    const marks = own.map((row) => annotations.get(row.question_id));
    return {
      _id: quizId,
      name: name ?? '',
      size: own.some((row) => row.has_picture)
        ? null
        : own.reduce((sum, { size }) => sum + size, 0),
      keysVersion: digest(JSON.stringify(keys)),
      version: digest(JSON.stringify([keys, marks, name, course_name])),
    };
  }

  return {
    quizzes: [...new Set(rows.map((row) => row.quiz_id))].map(describe),
    questions: rows.map((row) => ({
      _id: row.question_id,
      quizzes: [...new Set([row.quiz_id, ...(earlier.get(row.question_id) ?? [])])],
      outcome: row.outcome,
      isPractisable: row.is_practisable === 1,
      isFlagged: row.is_flagged === 1,
      isPractised: row.is_practised === 1,
    })),
  };
}

export async function listPreviews(
  store: Store,
  { userId }: Caller,
  ids: string[],
): Promise<QuestionPreview[]> {
  const places = await readPlaces(store, userId);
  return (await readPreviews(store, userId, ids)).map(({ question_id, quiz_id, text }) => ({
    _id: question_id,
    text,
    quizName: places.get(quiz_id)?.name ?? '',
  }));
}
