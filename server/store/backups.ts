import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import Sqlite from 'libsql';
import { copyTables, describeTables, findTableInUse } from './transfer';
import { migrations } from './migrations';
import { hasTable, migratePostgres, UNFINISHED_TABLE, withPostgres } from './postgres';
import { isBusy, openDatabase } from './sqlite/database';
import { createSqliteDialect } from './sqlite/dialect';
import { openStore, type Store } from './store';

// A backup is an SQLite file, whichever database it was taken from. Taking one never migrates
// its source, which an older Rounds may be serving.

export function backUpSqlite(source: string, file: string): void {
  withSqlite(source, (sqlite) => {
    sqlite.exec('pragma busy_timeout = 5000');
    // An empty or foreign file would otherwise pass for a database with nothing in it.
    sqlite.exec('select name from kysely_migration limit 1');
    sqlite.exec(`vacuum into '${file.replaceAll("'", "''")}'`);
  });
  // SQLite leaves it to us to get this one onto the disk.
  const descriptor = openSync(file, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

export function backUpPostgres(url: string, file: string): Promise<void> {
  return withScratchFile(async (scratch) => {
    await withPostgres(url, async (postgres) => {
      await requireSameVersion(postgres);
      await withStore(scratch, async (sqlite) => {
        const tables = await describeTables(sqlite);
        // Every table is read as it was at one moment, while the servers go on writing.
        const reading = postgres.transaction().setIsolationLevel('repeatable read');
        await reading.execute((from) =>
          sqlite.transaction().execute((to) => copyTables(tables, from, to)),
        );
      });
    });
    backUpSqlite(scratch, file);
  });
}

/**
 * Fills an empty PostgreSQL database from an SQLite file, all or nothing, and gives the number of
 * rows. `check` sees the data first, and may refuse it.
 */
export function loadIntoPostgres(
  source: string,
  url: string,
  check: (data: Store) => Promise<void>,
): Promise<number> {
  const mark = sql.id(UNFINISHED_TABLE);

  async function load(from: Store, postgres: Store): Promise<number> {
    await check(from);
    const tables = await describeTables(from);
    await migratePostgres(postgres);
    const count = await postgres.transaction().execute(async (to) => {
      await sql`drop table ${mark}`.execute(to);
      return copyTables(tables, from, to);
    });
    // The planner knows nothing of these rows until it has looked.
    await sql`analyze ${sql.join(tables.map(({ name }) => sql.id(name)))}`.execute(postgres);
    return count;
  }

  return withPostgres(url, async (postgres) => {
    await requireEmpty(postgres);
    const wasMarked = await hasTable(postgres, UNFINISHED_TABLE);
    if (!wasMarked) await sql`create table ${mark} ()`.execute(postgres);
    try {
      return await withScratchFile((scratch) => {
        backUpSqlite(source, scratch);
        return withStore(scratch, (from) => load(from, postgres));
      });
    } catch (error) {
      // A refusal leaves the database as it was found. A lost connection leaves the mark.
      if (!wasMarked) await sql`drop table ${mark}`.execute(postgres).catch(() => undefined);
      throw error;
    }
  });
}

/** It leaves the file unmigrated, so that the version which wrote it can still restore it. */
export function readBackup<Result>(file: string, read: (store: Store) => Promise<Result>) {
  const store: Store = new Kysely({ dialect: createSqliteDialect(openDatabase(file)) });
  return read(store).finally(() => store.destroy());
}

/** Whether another process has this SQLite file open. */
export function isInUse(file: string): boolean {
  try {
    withSqlite(file, (sqlite) => {
      sqlite.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
    });
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  }
}

async function requireEmpty(postgres: Store): Promise<void> {
  const table = await findTableInUse(postgres);
  if (table) throw new Error(`DATABASE_URL is not empty: its table ${table} has rows.`);
}

async function requireSameVersion(postgres: Store): Promise<void> {
  if (!(await hasTable(postgres, 'kysely_migration'))) {
    throw new Error('DATABASE_URL holds no data of Rounds.');
  }
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(postgres);
  if (rows.length !== Object.keys(migrations).length || rows.some((row) => !migrations[row.name])) {
    throw new Error('another version of Rounds wrote DATABASE_URL. Use that one, or pg_dump.');
  }
}

function withSqlite(file: string, work: (sqlite: Sqlite.Database) => void): void {
  const sqlite = new Sqlite(file);
  try {
    work(sqlite);
  } finally {
    sqlite.close();
  }
}

async function withStore<Result>(file: string, work: (store: Store) => Promise<Result>) {
  const store = await openStore(file);
  return work(store).finally(() => store.destroy());
}

async function withScratchFile<Result>(work: (file: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'rounds-'));
  try {
    return await work(join(folder, 'scratch.sqlite'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
