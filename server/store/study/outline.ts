import type { Store } from '../store';
import type { PlanTables } from '../tables/plans';
import { batchesOf } from './batches';
import { answersInScope } from './scope';
import { answersWithQuestions } from './shared-questions';
import { lockUser } from './snapshots';

export type OutlineRow = PlanTables['study_outline'];

export function readOutline(store: Store, userId: string): Promise<OutlineRow[]> {
  return store
    .selectFrom('study_outline')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('position')
    .execute();
}

export async function replaceOutline(
  store: Store,
  userId: string,
  courseId: string,
  rows: OutlineRow[],
): Promise<void> {
  await store.transaction().execute(async (db) => {
    await lockUser(db, userId);
    const own = db.deleteFrom('study_outline').where('user_id', '=', userId);
    await own.where('course_id', '=', courseId).execute();
    for (const batch of batchesOf(rows)) {
      // A quiz may have come from another course.
      const ids = batch.map((row) => row.quiz_id);
      await own.where('quiz_id', 'in', ids).execute();
      await db
        .insertInto('study_outline')
        .values(batch)
        .onConflict((row) => row.doNothing())
        .execute();
    }
  });
}

/** A question that quizzes share counts in each of them. */
export async function countByQuiz(store: Store, userId: string, apiLevel: number) {
  const practisable = answersInScope(store, userId, { apiLevel }).select('answer.question_id');
  const rows = await store
    .selectFrom(answersWithQuestions(store))
    .select(({ fn }) => ['quiz_id', fn.count<number>('question_id').distinct().as('questions')])
    .where('user_id', '=', userId)
    .where('question_id', 'in', practisable)
    .groupBy('quiz_id')
    .execute();
  return new Map(rows.map((row) => [row.quiz_id, row.questions]));
}

export async function readAttemptedQuizzes(store: Store, userId: string): Promise<Set<string>> {
  const rows = await store
    .selectFrom('study_attempts')
    .select('quiz_id')
    .distinct()
    .where('user_id', '=', userId)
    .execute();
  return new Set(rows.map((row) => row.quiz_id));
}
