import { statSync } from 'node:fs';
import type { CompiledQuery, QueryResult } from 'kysely';
import Sqlite from 'libsql';
import { messageOf, StoreError } from '../../errors';
import { createMutex, type Release } from './mutex';
import { createStatements } from './statements';

/** How long a query waits for another process to let go of the lock. */
const PATIENCE_MS = 10_000;
const POLL_MS = 10;

/**
 * Every statement runs in a transaction that already has its lock. libsql never resets a prepared
 * statement that found the database busy, and while one exists SQLite commits nothing by itself.
 */
const BEGIN = { read: 'begin; pragma schema_version', write: 'begin immediate' };
type Kind = keyof typeof BEGIN;

/** It has the connection to itself until it is committed or rolled back. */
export interface Transaction {
  run: <Row>(query: CompiledQuery) => QueryResult<Row>;
  /** Returns once the writes are on the disk. If it throws, `rollback` must follow. */
  commit: () => void;
  rollback: () => void;
}

export type Database = ReturnType<typeof openDatabase>;

/** One connection to an SQLite file, or to `:memory:`. Waiting for it never blocks the thread. */
export function openDatabase(file: string, pragmas = '') {
  const sqlite = new Sqlite(file);
  sqlite.exec(`pragma busy_timeout = ${PATIENCE_MS}; ${pragmas}`);
  // Reading opens the write-ahead log. From here on, a busy database is waited for by timer.
  sqlite.exec('pragma schema_version; pragma busy_timeout = 0');
  const requireInPlace = file === ':memory:' ? undefined : watchFile(file);
  const statements = createStatements(sqlite);
  const waitForConnection = createMutex();
  const waitForEarlierWriters = createMutex();

  // Asking a closed database aborts the process.
  const isInTransaction = () => sqlite.open && sqlite.inTransaction;

  function undo(): void {
    if (isInTransaction()) sqlite.exec('rollback');
  }

  /** Between tries the connection is free, so reads go on while a write waits. */
  async function takeLock(kind: Kind, giveUpAt: number): Promise<Release> {
    for (;;) {
      const release = await waitForConnection();
      try {
        if (!sqlite.open) throw new Error('it is closed');
        undo();
        sqlite.exec(BEGIN[kind]);
        return release;
      } catch (error) {
        release();
        if (!isBusy(error) || performance.now() >= giveUpAt) throw unavailable(error);
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async function begin(kind: Kind): Promise<Transaction> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    const letNextWriterTry = kind === 'write' ? await waitForEarlierWriters() : undefined;
    const release = await takeLock(kind, giveUpAt).finally(letNextWriterTry);
    return {
      run(query) {
        // After some errors SQLite rolls back by itself, and would commit what follows on its own.
        if (!isInTransaction()) throw unavailable('its transaction was rolled back');
        return explainingFaults(() => statements.run(query));
      },
      commit() {
        explainingFaults(() => sqlite.exec('commit'));
        if (kind === 'write') requireInPlace?.();
        release();
      },
      rollback() {
        try {
          undo();
        } finally {
          release();
        }
      },
    };
  }

  async function transact<Result>(kind: Kind, work: (run: Transaction['run']) => Result) {
    const transaction = await begin(kind);
    try {
      const result = work(transaction.run);
      transaction.commit();
      return result;
    } catch (error) {
      transaction.rollback();
      throw error;
    }
  }

  async function close(): Promise<void> {
    const release = await waitForConnection();
    statements.clear();
    sqlite.close();
    release();
  }

  return { begin, transact, close };
}

/** SQLite goes on writing to a file that has been deleted or replaced, where all of it is lost. */
function watchFile(file: string): () => void {
  const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = [file, `${file}-wal`].map((path) => ({ path, inode: inodeOf(path) }));
  return () => {
    const gone = opened.find(({ path, inode }) => inodeOf(path) !== inode);
    if (gone) throw unavailable(`${gone.path} was deleted or replaced while in use`);
  };
}

const codeOf = (error: unknown) => (error instanceof Sqlite.SqliteError ? error.code : '');

export function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

/** Tells a fault of the disk or the file from a fault in the query. */
function explainingFaults<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const isOfFile = /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN|CORRUPT)/.test(codeOf(error));
    throw isOfFile ? unavailable(error) : error;
  }
}

function unavailable(reason: unknown): StoreError {
  return new StoreError(`The database cannot be used: ${messageOf(reason)}.`);
}
