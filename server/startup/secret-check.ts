import { createVault } from '../security/vault';
import { readFact, writeFact } from '../store/facts';
import { readBackup } from '../store/backups';
import type { Store } from '../store/store';

/** Something sealed under the secret that a server last started with. */
const FACT = 'secret-check';

export async function isOtherSecret(store: Store, secret: string): Promise<boolean> {
  const sealed = await readFact(store, FACT);
  return sealed !== undefined && createVault(secret).open(sealed) === null;
}

export function isOtherSecretInBackup(file: string, secret: string): Promise<boolean> {
  return readBackup(file, (store) => isOtherSecret(store, secret));
}

export function rememberSecret(store: Store, secret: string): Promise<void> {
  return writeFact(store, FACT, createVault(secret).seal(FACT));
}
