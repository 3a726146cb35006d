import { Kysely } from 'kysely';
import Sqlite from 'libsql';
import { createVault } from '../security/vault';
import { readFact, writeFact } from '../store/facts';
import { createSqliteDialect } from '../store/sqlite-dialect';
import type { Store } from '../store/store';

/** Something sealed under the secret that a server last started with. */
const FACT = 'secret-check';

export async function isOtherSecret(store: Store, secret: string): Promise<boolean> {
  const sealed = await readFact(store, FACT);
  return sealed !== undefined && createVault(secret).open(sealed) === null;
}

/** It leaves the file unmigrated, so that the version which wrote it can still restore it. */
export function isOtherSecretInSnapshot(file: string, secret: string): Promise<boolean> {
  const store: Store = new Kysely({ dialect: createSqliteDialect(new Sqlite(file)) });
  return isOtherSecret(store, secret).finally(() => store.destroy());
}

export function rememberSecret(store: Store, secret: string): Promise<void> {
  return writeFact(store, FACT, createVault(secret).seal(FACT));
}
