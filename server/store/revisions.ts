import type { Answer } from '#contract/questions';
import { precompiled } from './precompiled';
import type { Store } from './store';
import type { CoreTables } from './tables/core';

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

type Row = CoreTables['answer_revisions'];

const selectAll = (store: Store, { userId, attemptId }: AttemptKey) =>
  store
    .selectFrom('answer_revisions')
    .select(['slot', 'revision', 'write_id as writeId', 'answer'])
    .where('user_id', '=', userId)
    .where('attempt_id', '=', attemptId);

const selectOne = precompiled((store, key: AttemptKey & { slot: number }) =>
  selectAll(store, key).where('slot', '=', key.slot),
);

const upsert = (store: Store, rows: Row | Row[]) =>
  store
    .insertInto('answer_revisions')
    .values(rows)
    .onConflict((row) =>
      row
        .columns(['user_id', 'attempt_id', 'slot'])
        .doUpdateSet((columns) => ({
          revision: columns.ref('excluded.revision'),
          write_id: columns.ref('excluded.write_id'),
          answer: columns.ref('excluded.answer'),
        }))
        // A server that stalled until its lock ran out may come with an old one.
        .whereRef('excluded.revision', '>', 'answer_revisions.revision'),
    );

const upsertOne = precompiled((store, row: Row) => upsert(store, row));

/** By slot. A slot that was never answered is left out, and counts as revision 0. */
export async function readRevisions(
  store: Store,
  { userId, attemptId }: AttemptKey,
  onlySlot?: number,
): Promise<Map<number, Revision>> {
  const { rows } = await (onlySlot === undefined
    ? store.executeQuery(selectAll(store, { userId, attemptId }))
    : selectOne(store, { userId, attemptId, slot: onlySlot }));
  return new Map(
    rows.map((row) => [row.slot, { ...row, answer: JSON.parse(row.answer) as Answer }]),
  );
}

export async function writeRevisions(
  store: Store,
  { userId, attemptId }: AttemptKey,
  revisions: Revision[],
): Promise<void> {
  const rows = revisions.map(({ slot, revision, writeId, answer }) => ({
    user_id: userId,
    attempt_id: attemptId,
    slot,
    revision,
    write_id: writeId,
    answer: JSON.stringify(answer),
  }));
  if (rows.length > 1) await upsert(store, rows).execute();
  else if (rows[0]) await upsertOne(store, rows[0]);
}
