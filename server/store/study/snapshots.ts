import { sql } from 'kysely';
import { pack } from '../packed';
import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf, inOneOrder } from './batches';
import { split, variantOf, type Content } from './reviewed-question';
import {
  addQuestions,
  pruneQuestions,
  type SharedQuestion,
  type Variant,
} from './shared-questions';

export type AttemptRow = StudyTables['study_attempts'];
type AnswerRow = StudyTables['study_answers'];
type AttemptKey = Pick<AttemptRow, 'user_id' | 'attempt_id'>;

export type StoredQuestion = Pick<
  AnswerRow,
  'question_id' | 'slot' | 'is_practisable' | 'outcome'
> &
  Pick<SharedQuestion, 'text' | 'intro' | 'search_text'> & { content: Content };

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
  const key = { user_id: attempt.user_id, attempt_id: attempt.attempt_id };
  const rows = questions.map((question) => toRows(attempt, question));
  const answers = rows.map(({ answer }) => answer);
  const responses = pack(Object.fromEntries(rows.map((row) => [row.answer.slot, row.response])));
  const removed = await store.transaction().execute(async (db) => {
    await lockUser(db, key.user_id);
    const old = await removeAnswers(db, key);
    await saveAttempt(db, attempt);
    await addQuestions(
      db,
      rows.map(({ shared }) => shared),
    );
    for (const batch of batchesOf(inOneOrder(answers))) {
      await db.insertInto('study_answers').values(batch).execute();
    }
    await db
      .insertInto('study_responses')
      .values({ ...key, responses })
      .execute();
    await markLatest(db, key.user_id, [...old, ...answers]);
    return old;
  });
  const kept = new Map(answers.map(({ question_id, variant }) => [question_id, variant]));
  await pruneQuestions(
    store,
    removed.filter((old) => kept.get(old.question_id) !== old.variant),
  );
}

function toRows(attempt: AttemptRow, question: StoredQuestion) {
  const { user_id, attempt_id, quiz_id, finished_at } = attempt;
  const { question_id, text, intro, search_text, content: whole, ...own } = question;
  const { content, response, hasPicture } = split(whole);
  const shared = { quiz_id, has_picture: Number(hasPicture), text, intro, search_text, content };
  const key = { question_id, variant: variantOf(shared) };
  return {
    shared: { ...key, ...shared },
    answer: { ...key, ...own, user_id, attempt_id, finished_at, is_latest: 1 },
    response,
  };
}

export async function removeAttempt(store: Store, { user_id, attempt_id }: AttemptKey) {
  const key = { user_id, attempt_id };
  const removed = await store.transaction().execute(async (db) => {
    await lockUser(db, user_id);
    const old = await removeAnswers(db, key);
    await markLatest(db, user_id, old);
    await db
      .deleteFrom('study_attempts')
      .where((is) => is.and(key))
      .execute();
    return old;
  });
  await pruneQuestions(store, removed);
}

/** Marking the latest snapshot spans a student's attempts, so their changes must take turns. */
export async function lockUser(db: Store, userId: string): Promise<void> {
  await db
    .updateTable('users')
    .set((update) => ({ privilege: update.ref('privilege') }))
    .where('id', '=', userId)
    .execute();
}

async function removeAnswers(db: Store, key: AttemptKey): Promise<Variant[]> {
  await db
    .deleteFrom('study_responses')
    .where((is) => is.and(key))
    .execute();
  return db
    .deleteFrom('study_answers')
    .where((is) => is.and(key))
    .returning(['question_id', 'variant'])
    .execute();
}

/** Of a question that was in several attempts, Study shows the last one's snapshot. */
async function markLatest(db: Store, userId: string, changed: Variant[]): Promise<void> {
  const isLatest = sql<number>`case when exists (
    select 1 from study_answers later
    where later.user_id = study_answers.user_id and later.question_id = study_answers.question_id
      and (later.finished_at, later.attempt_id) > (study_answers.finished_at, study_answers.attempt_id)
  ) then 0 else 1 end`;
  for (const batch of batchesOf([...new Set(changed.map((one) => one.question_id))])) {
    await db
      .updateTable('study_answers')
      .set({ is_latest: isLatest })
      .where('user_id', '=', userId)
      .where('question_id', 'in', batch)
      .where('is_latest', '!=', isLatest)
      .execute();
  }
}
