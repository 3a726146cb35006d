import type { Profile } from '#contract/users';
import { randomId } from '../security/digest';
import type { Store } from './store';
import type { CoreTables } from './tables/core';

export type UserRow = CoreTables['users'];
type AccountColumns = Pick<UserRow, 'account_id' | 'username' | 'sealed_credential'>;

/** Adds the user of a platform account, or refreshes what the platform says about them. */
export function upsertUser(store: Store, account: AccountColumns): Promise<UserRow> {
  return store
    .insertInto('users')
    .values({ ...account, id: randomId(), privilege: 0, profile: null })
    .onConflict((row) => row.column('account_id').doUpdateSet(account))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function findUser(store: Store, id: string): Promise<UserRow | undefined> {
  return store.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
}

export function saveProfile(store: Store, id: string, profile: Profile): Promise<UserRow> {
  return store
    .updateTable('users')
    .set({ profile: JSON.stringify(profile) })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** False if nobody has that username. */
export async function setPrivilege(
  store: Store,
  username: string,
  privilege: number,
): Promise<boolean> {
  const { numUpdatedRows } = await store
    .updateTable('users')
    .set({ privilege })
    .where('username', '=', username)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
