import { AttemptState } from '#contract/constants';
import type { Store } from './store';
import type { ReminderTables } from './tables/reminders';

export type ReminderRow = ReminderTables['reminders'];

export function findReminders(store: Store, userId: string): Promise<ReminderRow | undefined> {
  return store.selectFrom('reminders').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

export async function saveReminders(store: Store, row: ReminderRow): Promise<void> {
  await store
    .insertInto('reminders')
    .values(row)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
    .execute();
}

/** Does nothing if the student has saved their settings since `row` was read. */
export async function noteChecked(store: Store, row: ReminderRow, found: Partial<ReminderRow>) {
  await store
    .updateTable('reminders')
    .set(found)
    .where('user_id', '=', row.user_id)
    .where('revision', '=', row.revision)
    .execute();
}

/** Those with a reminder due come before those who are only due a poll. */
export async function findWaiting(store: Store, pollsDueBy: number, limit: number) {
  const due = (column: 'wake_at' | 'poll_at', by: number) =>
    store
      .selectFrom('reminders')
      .selectAll()
      .where(column, '<=', by)
      .orderBy(column)
      .limit(limit)
      .execute();
  const woken = await due('wake_at', Date.now());
  return woken.length > 0 ? woken : due('poll_at', pollsDueBy);
}

export async function countAttemptsOpenSince(store: Store, time: number): Promise<number> {
  const { count } = await store
    .selectFrom('seen_attempts')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('started_at', '>', time)
    .where('state', '=', AttemptState.inProgress)
    .executeTakeFirstOrThrow();
  return count;
}

export async function readSent(store: Store, userId: string): Promise<Set<string>> {
  const rows = await store
    .selectFrom('reminders_sent')
    .select('name')
    .where('user_id', '=', userId)
    .execute();
  return new Set(rows.map(({ name }) => name));
}

/** Gives those of the names that nobody had claimed. */
export async function claimSent(store: Store, userId: string, names: string[], expiresAt: number) {
  const rows = await store
    .insertInto('reminders_sent')
    .values(names.map((name) => ({ user_id: userId, name, expires_at: expiresAt })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .execute();
  return rows.map(({ name }) => name);
}

export async function releaseSent(store: Store, userId: string, names: string[]): Promise<void> {
  await store
    .deleteFrom('reminders_sent')
    .where('user_id', '=', userId)
    .where('name', 'in', names)
    .execute();
}

/** Has the worker look at a student, or else at all, now. Those who want no reminders are left. */
export async function wakeReminders(store: Store, userId?: string): Promise<void> {
  const waking = store
    .updateTable('reminders')
    .set((row) => ({ wake_at: Date.now(), revision: row('revision', '+', 1) }))
    .where('poll_at', 'is not', null);
  await (userId === undefined ? waking : waking.where('user_id', '=', userId)).execute();
}
