import { sql } from 'kysely';
import { isSqlite } from '../dialect';
import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf, inOneOrder } from './batches';

export type SharedQuestion = StudyTables['study_questions'] & StudyTables['study_contents'];
export type Variant = Pick<SharedQuestion, 'question_id' | 'variant'>;

/** Everybody's answers, each beside the question that it was given to, for selecting from. */
export function answersWithQuestions(store: Store) {
  return store
    .selectFrom('study_answers as own')
    .leftJoin('study_questions as shared', (join) =>
      join
        .onRef('shared.question_id', '=', 'own.question_id')
        .onRef('shared.variant', '=', 'own.variant'),
    )
    .selectAll('own')
    .select(['shared.quiz_id', 'shared.text', 'shared.intro', 'shared.search_text'])
    .select('shared.has_picture')
    .$narrowType<StudyTables['study_questions']>()
    .as('answer');
}

/** Call it in the transaction that stores the answers, which `pruneQuestions` then waits for. */
export async function addQuestions(db: Store, questions: SharedQuestion[]): Promise<void> {
  for (const batch of batchesOf(inOneOrder(questions))) {
    const added = await db
      .insertInto('study_questions')
      .values(batch.map(({ content, ...row }) => row))
      .onConflict((row) => row.doNothing())
      .returning('question_id')
      .execute();
    if (added.length === 0) continue;
    await db
      .insertInto('study_contents')
      .values(batch.map(({ question_id, variant, content }) => ({ question_id, variant, content })))
      .onConflict((row) => row.doNothing())
      .execute();
  }
}

/** Deletes those of these questions that no snapshot has any more, so that no key outlasts them. */
export async function pruneQuestions(store: Store, dropped: Variant[]): Promise<void> {
  // By way of its quiz's attempts, since an index of answers by question would double their size.
  const isInUse = sql<boolean>`exists (
    select 1 from study_attempts attempt
    where attempt.quiz_id = study_questions.quiz_id and exists (
      select 1 from study_answers answer
      where answer.user_id = attempt.user_id and answer.attempt_id = attempt.attempt_id
        and answer.question_id = study_questions.question_id
        and answer.variant = study_questions.variant))`;
  for (const batch of batchesOf(dropped)) {
    const [ids, variants] = [batch.map((one) => one.question_id), batch.map((one) => one.variant)];
    await store.transaction().execute(async (db) => {
      // A snapshot that is not committed yet may be counting on one of them.
      if (!isSqlite(store)) await sql`lock study_questions in share row exclusive mode`.execute(db);
      await db
        .deleteFrom('study_questions')
        .where('question_id', 'in', ids)
        // As an expression, so that SQLite does not look up every pair of the two lists.
        .where(sql`variant + 0`, 'in', variants)
        .where((is) => is.not(isInUse))
        .execute();
    });
  }
}
