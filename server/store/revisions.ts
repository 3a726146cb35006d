import { sql } from 'kysely';
import type { Answer } from '#contract/questions';
import type { Store } from './store';

export interface Revision {
  slot: number;
  revision: number;
  writeId: string | null;
  answer: Answer;
}

export interface AttemptKey {
  userId: string;
  attemptId: string;
}

/** By slot. A slot that was never answered is left out, and counts as revision 0. */
export async function readRevisions(
  store: Store,
  { userId, attemptId }: AttemptKey,
  onlySlot?: number,
): Promise<Map<number, Revision>> {
  const all = store
    .selectFrom('answer_revisions')
    .select(['slot', 'revision', 'write_id as writeId', 'answer'])
    .where('user_id', '=', userId)
    .where('attempt_id', '=', attemptId);
  const rows = await (onlySlot === undefined ? all : all.where('slot', '=', onlySlot)).execute();
  return new Map(
    rows.map((row) => [row.slot, { ...row, answer: JSON.parse(row.answer) as Answer }]),
  );
}

export async function writeRevisions(
  store: Store,
  { userId, attemptId }: AttemptKey,
  revisions: Revision[],
): Promise<void> {
  if (revisions.length === 0) return;
  const rows = revisions.map(
    ({ slot, revision, writeId, answer }) =>
      sql`(${userId}, ${attemptId}, ${slot}, ${revision}, ${writeId}, ${JSON.stringify(answer)})`,
  );
  // A server that stalled until its lock ran out may come with an old revision.
  await sql`
    insert into answer_revisions (user_id, attempt_id, slot, revision, write_id, answer)
    values ${sql.join(rows)}
    on conflict (user_id, attempt_id, slot) do update
    set revision = excluded.revision, write_id = excluded.write_id, answer = excluded.answer
    where excluded.revision > answer_revisions.revision`.execute(store);
}
