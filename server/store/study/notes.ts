import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf } from './batches';

export async function writeNote(store: Store, row: StudyTables['study_notes']): Promise<void> {
  const { user_id, question_id } = row;
  const query = row.note
    ? store
        .insertInto('study_notes')
        .values(row)
        .onConflict((conflict) => conflict.columns(['user_id', 'question_id']).doUpdateSet(row))
    : store.deleteFrom('study_notes').where((is) => is.and({ user_id, question_id }));
  await query.execute();
}

/** By question id. */
export async function readNotes(store: Store, userId: string, questionIds: string[]) {
  const notes = new Map<string, string>();
  for (const batch of batchesOf(questionIds)) {
    const rows = await store
      .selectFrom('study_notes')
      .select(['question_id', 'note'])
      .where('user_id', '=', userId)
      .where('question_id', 'in', batch)
      .execute();
    for (const row of rows) notes.set(row.question_id, row.note);
  }
  return notes;
}

export async function readFlagged(store: Store, userId: string, questionIds: string[]) {
  if (questionIds.length === 0) return new Set<string>();
  const rows = await store
    .selectFrom('reactions')
    .select('question_id')
    .where('user_id', '=', userId)
    .where('flagged', '=', 1)
    .where('question_id', 'in', questionIds)
    .execute();
  return new Set(rows.map((row) => row.question_id));
}
