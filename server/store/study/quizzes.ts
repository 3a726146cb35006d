import type { ImportProgress } from '#contract/study';
import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf } from './batches';

export type QuizRow = StudyTables['study_quizzes'];
type QuizChange = Partial<Omit<QuizRow, 'user_id' | 'quiz_id'>>;

const UNCHECKED = {
  name: null,
  course_id: '',
  course_name: '',
  max_grade: 0,
  open_attempt_id: null,
  import_state: 'waiting',
  checked_at: 0,
} as const;

export async function addQuizzes(store: Store, userId: string, quizIds: string[]): Promise<void> {
  for (const batch of batchesOf(quizIds)) {
    await store
      .insertInto('study_quizzes')
      .values(batch.map((quizId) => ({ ...UNCHECKED, user_id: userId, quiz_id: quizId })))
      .onConflict((row) => row.doNothing())
      .execute();
  }
}

export async function changeQuiz(store: Store, userId: string, quizId: string, change: QuizChange) {
  await store
    .insertInto('study_quizzes')
    .values({ ...UNCHECKED, ...change, user_id: userId, quiz_id: quizId })
    .onConflict((row) => row.columns(['user_id', 'quiz_id']).doUpdateSet(change))
    .execute();
}

/**
 * By the attempt's id, so that news of an old attempt cannot hide that a newer one is open. The
 * next import then takes the review's snapshot, should it be missing.
 */
export async function noteEnded(store: Store, userId: string, attemptId: string): Promise<void> {
  await store
    .updateTable('study_quizzes')
    .set({ open_attempt_id: null, import_state: 'waiting' })
    .where('user_id', '=', userId)
    .where('open_attempt_id', '=', attemptId)
    .execute();
}

const quizzesOf = (store: Store, userId: string) =>
  store.selectFrom('study_quizzes').where('user_id', '=', userId);

export function findQuiz(store: Store, userId: string, quizId: string) {
  return quizzesOf(store, userId).selectAll().where('quiz_id', '=', quizId).executeTakeFirst();
}

export async function findUnnamedQuizOf(store: Store, userId: string, attemptId: string) {
  const ofAttempt = store
    .selectFrom('study_attempts')
    .select('quiz_id')
    .where('user_id', '=', userId)
    .where('attempt_id', '=', attemptId);
  const row = await quizzesOf(store, userId)
    .select('quiz_id')
    .where('name', 'is', null)
    .where('quiz_id', 'in', ofAttempt)
    .executeTakeFirst();
  return row?.quiz_id;
}

/** Whether a review has been copied whose questions stay hidden until an import names its quiz. */
export async function hasUnnamedQuiz(store: Store, userId: string): Promise<boolean> {
  const reviewed = store
    .selectFrom('study_attempts')
    .select('quiz_id')
    .where('user_id', '=', userId);
  const row = await quizzesOf(store, userId)
    .select('quiz_id')
    .where('name', 'is', null)
    .where('quiz_id', 'in', reviewed)
    .executeTakeFirst();
  return row !== undefined;
}

/** Those that have names, by id. */
export async function readPlaces(store: Store, userId: string) {
  const rows = await quizzesOf(store, userId).selectAll().where('name', 'is not', null).execute();
  return new Map(rows.map((row) => [row.quiz_id, row]));
}

/** Marks for import the quizzes last checked before these times. */
export async function queueQuizzes(
  store: Store,
  userId: string,
  before: { attempted: number; others: number },
): Promise<void> {
  await store
    .updateTable('study_quizzes')
    .set({ import_state: 'waiting' })
    .where('user_id', '=', userId)
    .where((is) =>
      is.or([
        is('import_state', '=', 'failed'),
        is('open_attempt_id', 'is not', null),
        is('checked_at', '<=', before.others),
        is('checked_at', '<=', before.attempted).and('name', 'is not', null),
        is(
          'quiz_id',
          'in',
          store
            .selectFrom('study_attempts')
            .select('quiz_id')
            .where('user_id', '=', userId)
            .where('changes_at', '<=', Date.now()),
        ),
      ]),
    )
    .execute();
}

/** Quizzes that are known to have attempts come first: theirs are the questions on screen. */
export async function findWaitingQuiz(store: Store, userId: string): Promise<string | undefined> {
  const row = await quizzesOf(store, userId)
    .select('quiz_id')
    .where('import_state', '=', 'waiting')
    .orderBy((is) => is('name', 'is', null))
    .orderBy('quiz_id')
    .limit(1)
    .executeTakeFirst();
  return row?.quiz_id;
}

export async function readImportProgress(store: Store, userId: string): Promise<ImportProgress> {
  const rows = await quizzesOf(store, userId).select('import_state').execute();
  const countOf = (state: string) => rows.filter((row) => row.import_state === state).length;
  return { total: rows.length, waiting: countOf('waiting'), failed: countOf('failed') };
}
