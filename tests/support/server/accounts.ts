import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createAccounts } from '../../../server/platforms/campus/accounts';
import { openStore } from '../../../server/store/store';

/** A hash names its own cost, so these passwords are as quick to check as to make. */
export const CHEAP_COST = { N: 16, r: 1, p: 1 };

export const SAMPLE_PASSWORDS = { student: 'student', newcomer: 'newcomer', admin: 'admin' };

/** Puts accounts into the default data folder under `cwd`, for a server that is yet to start. */
export async function addAccounts(cwd, passwords) {
  mkdirSync(join(cwd, 'data'), { recursive: true });
  const store = await openStore(join(cwd, 'data/rounds.sqlite'));
  const accounts = createAccounts(store, CHEAP_COST);
  for (const [name, password] of Object.entries(passwords)) await accounts.add(name, password);
  await store.destroy();
}
