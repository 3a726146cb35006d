import type { Store } from './store';

const TABLES = ['study_notes', 'reactions'] as const;

/**
 * Moves a student's notes and reactions from the ids that their questions once had. A question
 * that has its own already keeps them, and the old ones wait for its next variant.
 */
export async function moveFromFormerIds(
  store: Store,
  userId: string,
  questions: { id: string; formerId?: string }[],
): Promise<void> {
  const newIds = new Map(
    questions.flatMap(({ id, formerId }) => (formerId ? [[formerId, id]] : [])),
  );
  if (newIds.size === 0) return;
  for (const table of TABLES) {
    const own = store.selectFrom(table).select('question_id').where('user_id', '=', userId);
    const left = await own.where('question_id', 'in', [...newIds.keys()]).execute();
    for (const [formerId, id] of newIds) {
      if (!left.some((row) => row.question_id === formerId)) continue;
      await store
        .updateTable(table)
        .set({ question_id: id })
        .where('user_id', '=', userId)
        .where('question_id', '=', formerId)
        .where((is) => is.not(is.exists(own.where('question_id', '=', id))))
        .execute();
    }
  }
}
