import { precompiled } from './precompiled';
import type { Store } from './store';
import type { CoreTables } from './tables/core';
import type { UserRow } from './users';

export async function addSession(store: Store, session: CoreTables['sessions']): Promise<void> {
  await store.insertInto('sessions').values(session).execute();
}

export async function extendSession(store: Store, id: string, expiresAt: number): Promise<void> {
  await store.updateTable('sessions').set({ expires_at: expiresAt }).where('id', '=', id).execute();
}

export async function removeSession(store: Store, id: string): Promise<void> {
  await store.deleteFrom('sessions').where('id', '=', id).execute();
}

const selectUser = precompiled((store, { id, now }: { id: string; now: number }) =>
  store
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .where('sessions.id', '=', id)
    .where('sessions.expires_at', '>', now),
);

export async function findSessionUser(store: Store, id: string): Promise<UserRow | undefined> {
  return (await selectUser(store, { id, now: Date.now() })).rows[0];
}
