import type { Store } from '../store';
import type { StudyTables } from '../tables/study';
import { batchesOf, inOneOrder } from './batches';

/** Keeps each student's earliest pick: later ones are made knowing the key. */
export async function addPicks(store: Store, picks: StudyTables['class_picks'][]): Promise<void> {
  for (const batch of batchesOf(inOneOrder(picks))) {
    await store
      .insertInto('class_picks')
      .values(batch)
      .onConflict((row) =>
        row
          .columns(['question_id', 'user_id'])
          .doUpdateSet((update) => ({
            picks: update.ref('excluded.picks'),
            finished_at: update.ref('excluded.finished_at'),
          }))
          .whereRef('excluded.finished_at', '<', 'class_picks.finished_at'),
      )
      .execute();
  }
}

export async function countPicks(store: Store, questionIds: string[]) {
  if (questionIds.length === 0) return [];
  return store
    .selectFrom('class_picks')
    .select(({ fn }) => ['question_id', 'picks', fn.countAll<number>().as('students')])
    .where('question_id', 'in', questionIds)
    .groupBy(['question_id', 'picks'])
    .execute();
}

export async function saveStems(store: Store, stems: StudyTables['question_stems'][]) {
  for (const batch of batchesOf(inOneOrder(stems))) {
    // Nearly always they are all there, and a class should not queue to write them again.
    const ids = batch.map((stem) => stem.question_id);
    const stored = await store
      .selectFrom('question_stems')
      .select(['question_id', 'text'])
      .where('question_id', 'in', ids)
      .execute();
    const texts = new Map(stored.map((stem) => [stem.question_id, stem.text]));
    const changed = batch.filter((stem) => texts.get(stem.question_id) !== stem.text);
    if (changed.length === 0) continue;
    await store
      .insertInto('question_stems')
      .values(changed)
      .onConflict((row) =>
        row
          .column('question_id')
          .doUpdateSet((update) => ({ text: update.ref('excluded.text') }))
          .whereRef('excluded.text', '!=', 'question_stems.text'),
      )
      .execute();
  }
}
