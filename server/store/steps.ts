import type { AttemptKey } from './revisions';
import type { Store } from './store';
import type { CoreTables } from './tables/core';

export type Step = Omit<CoreTables['slot_steps'], 'user_id' | 'attempt_id'>;

const rowKey = ({ userId, attemptId }: AttemptKey) => ({ user_id: userId, attempt_id: attemptId });

/** By slot. Only slots that take commands have one. */
export async function readSteps(store: Store, key: AttemptKey): Promise<Map<number, Step>> {
  const rows = await store
    .selectFrom('slot_steps')
    .select(['slot', 'step', 'question_id', 'phase', 'tries_left', 'first_revision'])
    .where((is) => is.and(rowKey(key)))
    .execute();
  return new Map(rows.map((row) => [row.slot, row]));
}

export async function writeSteps(store: Store, key: AttemptKey, steps: Step[]): Promise<void> {
  if (steps.length === 0) return;
  await store
    .insertInto('slot_steps')
    .values(steps.map((step) => ({ ...rowKey(key), ...step })))
    .onConflict((row) =>
      row
        .columns(['user_id', 'attempt_id', 'slot'])
        .doUpdateSet((set) => ({
          step: set.ref('excluded.step'),
          question_id: set.ref('excluded.question_id'),
          phase: set.ref('excluded.phase'),
          tries_left: set.ref('excluded.tries_left'),
          first_revision: set.ref('excluded.first_revision'),
        }))
        // A server that stalled until its lock ran out may come with an old step.
        .whereRef('excluded.step', '>', 'slot_steps.step'),
    )
    .execute();
}

/** Uses up a step. Of all who ask for the same one, only the first is told true. */
export async function claimStep(store: Store, key: AttemptKey, slot: number, step: number) {
  const { numUpdatedRows } = await store
    .updateTable('slot_steps')
    .set({ step: step + 1 })
    .where((is) => is.and({ ...rowKey(key), slot, step }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Gives a step back, for a command that was refused before it could do anything. */
export async function releaseStep(store: Store, key: AttemptKey, slot: number, step: number) {
  await store
    .updateTable('slot_steps')
    .set({ step })
    .where((is) => is.and({ ...rowKey(key), slot, step: step + 1 }))
    .execute();
}

/** Notes the ended attempt whose right answers go into this one, as its pages are reached. */
export async function noteRetried(store: Store, key: AttemptKey, sourceId: string): Promise<void> {
  await store
    .insertInto('retried_attempts')
    .values({ ...rowKey(key), source_id: sourceId })
    .onConflict((row) => row.doNothing())
    .execute();
}

export async function findRetried(store: Store, key: AttemptKey): Promise<string | undefined> {
  const row = await store
    .selectFrom('retried_attempts')
    .select('source_id')
    .where((is) => is.and(rowKey(key)))
    .executeTakeFirst();
  return row?.source_id;
}
