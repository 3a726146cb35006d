import { sql } from 'kysely';
import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf } from './batches';

type ReviewRow = StudyTables['study_reviews'];
type CardRow = StudyTables['study_cards'];

/** Makes these questions due at once, unless they have been practised since. Safe to repeat. */
export async function addMisses(store: Store, userId: string, questionIds: string[], at: number) {
  const card = { user_id: userId, missed_at: at, reviewed_at: 0, due_day: 0 };
  const dueDay = sql<number>`case when study_cards.reviewed_at > ${at}
    then study_cards.due_day else 0 end`;
  // Sorted, or two shuffles of one quiz could deadlock on PostgreSQL.
  for (const batch of batchesOf(questionIds.toSorted())) {
    await store
      .insertInto('study_cards')
      .values(batch.map((id) => ({ ...card, question_id: id })))
      .onConflict((row) =>
        row
          .columns(['user_id', 'question_id'])
          .doUpdateSet({ missed_at: at, due_day: dueDay })
          .where(sql`coalesce(study_cards.missed_at, 0)`, '<', at),
      )
      .execute();
  }
}

/** Takes back the misses made at `at` that a regrade has undone, unless more speaks for their cards. */
export async function dropMisses(store: Store, userId: string, questionIds: string[], at: number) {
  const missedElsewhere = store
    .selectFrom('study_answers')
    .select('question_id')
    .where('user_id', '=', userId)
    .where('finished_at', '<', at)
    .where('outcome', '=', 'wrong');
  for (const batch of batchesOf(questionIds)) {
    await store
      .deleteFrom('study_cards')
      .where('user_id', '=', userId)
      .where('question_id', 'in', batch)
      .where('missed_at', '=', at)
      .where('reviewed_at', '=', 0)
      .where('question_id', 'not in', missedElsewhere)
      .execute();
  }
}

/** Does nothing if its id is there already. */
export async function addReview(store: Store, review: ReviewRow): Promise<void> {
  await store
    .insertInto('study_reviews')
    .values(review)
    .onConflict((row) => row.doNothing())
    .execute();
}

export async function readHistory(store: Store, userId: string, questionId: string) {
  const key = { user_id: userId, question_id: questionId };
  const card = await store
    .selectFrom('study_cards')
    .select(['missed_at', 'due_day', 'cleared_day'])
    .where((is) => is.and(key))
    .executeTakeFirst();
  const reviews = await store
    .selectFrom('study_reviews')
    .selectAll()
    .where((is) => is.and(key))
    .execute();
  return { missedAt: card?.missed_at ?? null, card, reviews };
}

export async function saveCard(store: Store, card: CardRow): Promise<void> {
  await store
    .insertInto('study_cards')
    .values(card)
    .onConflict((row) => row.columns(['user_id', 'question_id']).doUpdateSet(card))
    .execute();
}
