import { sql } from 'kysely';
import type { Store } from './store';

export interface Allowance {
  limit: number;
  /** Counted from the first use. */
  windowMs: number;
}

/** Uses one of an allowance and says whether there was one left. Holds across processes. */
export async function spend(store: Store, name: string, allowance: Allowance): Promise<boolean> {
  const now = Date.now();
  const expiry = now + allowance.windowMs;
  const { count } = await store
    .insertInto('counters')
    .values({ name, count: 1, expires_at: expiry })
    .onConflict((row) =>
      row.column('name').doUpdateSet({
        count: sql`case when counters.expires_at <= ${now} then 1 else counters.count + 1 end`,
        expires_at: sql`case when counters.expires_at <= ${now}
          then ${expiry} else counters.expires_at end`,
      }),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  if (count <= allowance.limit) return true;
  await refund(store, name);
  return false;
}

/** Gives back a use that should not count. Spending first stops parallel calls from slipping by. */
export async function refund(store: Store, name: string): Promise<void> {
  await store
    .updateTable('counters')
    .set((row) => ({ count: row('count', '-', 1) }))
    .where('name', '=', name)
    .where('count', '>', 0)
    .execute();
}
