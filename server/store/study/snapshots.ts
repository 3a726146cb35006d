import { sql } from 'kysely';
import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf } from './batches';

export type AttemptRow = StudyTables['study_attempts'];
type AnswerRow = StudyTables['study_answers'];
type AttemptKey = Pick<AttemptRow, 'user_id' | 'attempt_id'>;

export type StoredQuestion = Pick<
  AnswerRow,
  'question_id' | 'slot' | 'is_practisable' | 'outcome' | 'text' | 'intro' | 'search_text'
> & { content: string };

export function readAttempts(store: Store, userId: string, quizId: string): Promise<AttemptRow[]> {
  return store
    .selectFrom('study_attempts')
    .selectAll()
    .where('user_id', '=', userId)
    .where('quiz_id', '=', quizId)
    .execute();
}

export async function saveAttempt(store: Store, attempt: AttemptRow): Promise<void> {
  await store
    .insertInto('study_attempts')
    .values(attempt)
    .onConflict((row) => row.columns(['user_id', 'attempt_id']).doUpdateSet(attempt))
    .execute();
}

/** Replaces what is stored of an attempt's review, in one step. */
export async function replaceSnapshot(
  store: Store,
  attempt: AttemptRow,
  questions: StoredQuestion[],
) {
  const { user_id, attempt_id, quiz_id, finished_at } = attempt;
  const key = { user_id, attempt_id };
  await store.transaction().execute(async (db) => {
    await lockUser(db, user_id);
    const removed = await removeQuestions(db, key);
    await saveAttempt(db, attempt);
    for (const batch of batchesOf(questions)) {
      const answers = batch.map(({ content, ...answer }) => answer);
      await db
        .insertInto('study_answers')
        .values(answers.map((row) => ({ ...row, ...key, quiz_id, finished_at, is_latest: 0 })))
        .execute();
      await db
        .insertInto('study_contents')
        .values(batch.map(({ question_id, content }) => ({ ...key, question_id, content })))
        .execute();
    }
    await markLatest(db, user_id, [...removed, ...questions.map((one) => one.question_id)]);
  });
}

export async function removeAttempt(store: Store, { user_id, attempt_id }: AttemptKey) {
  const key = { user_id, attempt_id };
  await store.transaction().execute(async (db) => {
    await lockUser(db, user_id);
    await markLatest(db, user_id, await removeQuestions(db, key));
    await db
      .deleteFrom('study_attempts')
      .where((is) => is.and(key))
      .execute();
  });
}

/** Marking the latest snapshot spans a student's attempts, so their changes must take turns. */
export async function lockUser(db: Store, userId: string): Promise<void> {
  await db
    .updateTable('users')
    .set((update) => ({ privilege: update.ref('privilege') }))
    .where('id', '=', userId)
    .execute();
}

async function removeQuestions(db: Store, key: AttemptKey): Promise<string[]> {
  await db
    .deleteFrom('study_contents')
    .where((is) => is.and(key))
    .execute();
  const removed = await db
    .deleteFrom('study_answers')
    .where((is) => is.and(key))
    .returning('question_id')
    .execute();
  return removed.map((row) => row.question_id);
}

/** Of a question that was in several attempts, Study shows the last one's snapshot. */
async function markLatest(db: Store, userId: string, questionIds: string[]): Promise<void> {
  const isLatest = sql<number>`case when exists (
    select 1 from study_answers later
    where later.user_id = study_answers.user_id and later.question_id = study_answers.question_id
      and (later.finished_at, later.attempt_id) > (study_answers.finished_at, study_answers.attempt_id)
  ) then 0 else 1 end`;
  for (const batch of batchesOf([...new Set(questionIds)])) {
    await db
      .updateTable('study_answers')
      .set({ is_latest: isLatest })
      .where('user_id', '=', userId)
      .where('question_id', 'in', batch)
      .execute();
  }
}
