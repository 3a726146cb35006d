import { ADMIN_PRIVILEGE } from '#contract/constants';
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

export function listUsers(store: Store) {
  return store.selectFrom('users').select(['account_id', 'privilege', 'profile']).execute();
}

/** The account ids of the administrators, without those whose campus account is disabled. */
export async function listAdministrators(store: Store): Promise<string[]> {
  const rows = await store
    .selectFrom('users')
    .leftJoin('campus_accounts', 'campus_accounts.id', 'users.account_id')
    .select('account_id')
    .where('privilege', '>=', ADMIN_PRIVILEGE)
    .where('disabled_at', 'is', null)
    .execute();
  return rows.map(({ account_id }) => account_id);
}
