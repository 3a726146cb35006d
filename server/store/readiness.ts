import { randomBytes } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import { isSqlite } from './dialect';
import { writeFact } from './facts';
import type { Store } from './store';

/** More than a save writes, so that it cannot fit where a save would not. */
const PROBE_BYTES = 16 * 1024;
/** SQLite reuses its log, so for a short while a full disk still takes writes. */
const MIN_FREE_BYTES = 1024 * 1024;

/** Fails unless the store could take an answer now. */
export async function requireWritable(store: Store): Promise<void> {
  await writeFact(store, 'readiness-probe', randomBytes(PROBE_BYTES / 2).toString('hex'));
  if (!isSqlite(store)) return;
  const { file } = await store
    .selectFrom(sql<{ file: string }>`pragma_database_list`.as('databases'))
    .select('file')
    .executeTakeFirstOrThrow();
  if (!file) return;
  const { bavail, bsize } = await statfs(file);
  if (bavail * bsize < MIN_FREE_BYTES) throw new Error(`The disk that holds ${file} is full.`);
}
