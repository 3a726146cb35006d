import {
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import type Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { createFlusher, type Flusher } from './flusher';

const MAX_STATEMENTS = 500;
/** Any other statement may change the schema, under those that were prepared before it. */
const REUSABLE = /^(select|insert|update|delete|begin|commit|rollback)\b/;
/** Reads, leases and rates: a power cut ends every holder and every flood. */
const NEEDS_NO_FLUSH = /^select\b|^(insert into|update|delete from) "(locks|rates)"/;

/**
 * SQLite with group commit. A write still resolves only once it is on the disk, but the waiting is
 * done off the main thread and off the connection, so writes that overlap share one flush.
 */
export function createSqliteDialect(sqlite: Sqlite.Database): SqliteDialect {
  const statements = new LRUCache<string, SqliteStatement>({ max: MAX_STATEMENTS });
  const flusher = takeOverFlushing(sqlite);
  let hasWritten = false;

  const database = {
    prepare(sql: string) {
      if (!NEEDS_NO_FLUSH.test(sql)) hasWritten = true;
      const known = statements.get(sql);
      if (known) return known;
      const statement = sqlite.prepare(sql);
      // libsql would work this out again for every run.
      Object.defineProperty(statement, 'reader', { value: statement.reader });
      if (REUSABLE.test(sql)) statements.set(sql, statement);
      else statements.clear();
      return statement;
    },
    get inTransaction() {
      // Asking a closed database aborts the process.
      return sqlite.open && sqlite.inTransaction;
    },
    close() {
      statements.clear();
      sqlite.close();
    },
  } satisfies SqliteDatabase;

  let lastTurn = Promise.resolve();
  let endTurn: () => void = () => undefined;

  class FlushingDriver extends SqliteDriver {
    /** Kysely's own lock wakes every waiter at each release, so a backlog would feed itself. */
    override async acquireConnection(): Promise<DatabaseConnection> {
      const earlier = lastTurn;
      let end = endTurn;
      lastTurn = new Promise((resolve) => (end = resolve));
      await earlier;
      endTurn = end;
      return super.acquireConnection();
    }
    override async releaseConnection(): Promise<void> {
      const hasCommitted = hasWritten && !database.inTransaction;
      if (hasCommitted) hasWritten = false;
      await super.releaseConnection();
      endTurn();
      if (hasCommitted) await flusher?.flush();
    }
    override async destroy(): Promise<void> {
      await flusher?.close();
      await super.destroy();
    }
  }

  return new (class extends SqliteDialect {
    override createDriver = (): Driver => new FlushingDriver({ database });
  })({ database });
}

/**
 * With a write-ahead log, `synchronous = normal` differs from `full` only by not flushing the log
 * at each commit. Without one, as in memory, SQLite is left to do as it was told.
 */
function takeOverFlushing(sqlite: Sqlite.Database): Flusher | null {
  const [journal] = sqlite.prepare('pragma journal_mode').all() as { journal_mode: string }[];
  const [main] = sqlite.prepare('pragma database_list').all() as { file: string }[];
  if (journal?.journal_mode !== 'wal' || !main) return null;
  sqlite.exec('pragma synchronous = normal');
  return createFlusher(`${main.file}-wal`);
}
