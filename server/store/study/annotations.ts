import type { Highlights } from '#contract/annotations';
import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf } from './batches';

type Row = StudyTables['annotations'];
type Key = Pick<Row, 'user_id' | 'question_id'>;

const UNTOUCHED = { note_revision: 0, highlights: '[]', highlights_revision: 0 };

/** A question's row, made if need be. Other transactions wait for this one to let go of it. */
export function lockAnnotations(db: Store, key: Key): Promise<Row> {
  return db
    .insertInto('annotations')
    .values({ ...key, ...UNTOUCHED })
    .onConflict((row) => row.columns(['user_id', 'question_id']).doUpdateSet(key))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function changeAnnotations(db: Store, key: Key, change: Partial<Row>): Promise<void> {
  await db
    .updateTable('annotations')
    .set(change)
    .where((is) => is.and(key))
    .execute();
}

export const highlightsIn = (row: Row): Highlights => ({
  words: JSON.parse(row.highlights) as string[],
  revision: row.highlights_revision,
});

/** By question id. Highlights are left out of a question that has never had any. */
export async function readAnnotations(store: Store, userId: string, questionIds: string[]) {
  const found = new Map<string, { noteRevision: number; highlights?: Highlights }>();
  for (const batch of batchesOf(questionIds)) {
    const rows = await store
      .selectFrom('annotations')
      .selectAll()
      .where('user_id', '=', userId)
      .where('question_id', 'in', batch)
      .execute();
    for (const row of rows) {
      const highlights = row.highlights_revision > 0 ? highlightsIn(row) : undefined;
      found.set(row.question_id, { noteRevision: row.note_revision, highlights });
    }
  }
  return found;
}
