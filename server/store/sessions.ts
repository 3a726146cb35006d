import { sql } from 'kysely';
import type { Store } from './store';
import type { CoreTables } from './tables/core';
import type { UserRow } from './users';

export async function addSession(store: Store, session: CoreTables['sessions']): Promise<void> {
  await store.insertInto('sessions').values(session).execute();
}

export async function extendSession(
  store: Store,
  id: string,
  expiresAt: number,
  device?: string,
): Promise<void> {
  await store
    .updateTable('sessions')
    .set({ expires_at: expiresAt, device })
    .where('id', '=', id)
    .execute();
}

export async function removeSession(store: Store, id: string): Promise<void> {
  await store.deleteFrom('sessions').where('id', '=', id).execute();
}

/** Those that have not run out, the latest used first. */
export function listSessions(store: Store, userId: string) {
  return store
    .selectFrom('sessions')
    .selectAll()
    .where('user_id', '=', userId)
    .where('expires_at', '>', Date.now())
    .orderBy('expires_at', 'desc')
    .execute();
}

export function findSessionUser(store: Store, id: string): Promise<UserRow | undefined> {
  return store
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .where('sessions.id', '=', id)
    .where('sessions.expires_at', '>', Date.now())
    .executeTakeFirst();
}

/** Ends an account's sessions, with their tickets, and voids its platform tokens. */
export async function signOutEverywhere(
  store: Store,
  accountId: string,
  keptSession?: string | null,
): Promise<void> {
  const user = await store
    .updateTable('users')
    .set({ sign_outs: sql`coalesce(sign_outs, 0) + 1` })
    .where('account_id', '=', accountId)
    .returning('id')
    .executeTakeFirst();
  if (!user) return;
  await store
    .deleteFrom('sessions')
    .where('user_id', '=', user.id)
    .where('id', '!=', keptSession ?? '')
    .execute();
}
