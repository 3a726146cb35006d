import type { Account } from '../platforms/platform';
import { createVault } from '../security/vault';
import { upsertUser, type UserRow } from '../store/users';
import type { DataDir } from './data-dir';

/** Makes the user that an account's first sign-in would. */
export function registerUser({ store, secret }: DataDir, account: Account): Promise<UserRow> {
  return upsertUser(store, {
    account_id: account.id,
    username: account.username,
    sealed_credential: createVault(secret).seal(account.credential),
  });
}
