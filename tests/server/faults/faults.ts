import Sqlite from 'libsql';
import pg from 'pg';
import { onTestFinished, vi } from 'vitest';

const sqliteError = (code, message) => new Sqlite.SqliteError(message, code);
const postgresError = (code) =>
  `do $$ begin raise exception 'injected' using errcode = '${code}'; end $$`;

/**
 * What each fault does to a statement, in each database. `run` carries the statement out. As
 * SQLite documents, a full disk may undo just the statement and an I/O error the transaction.
 */
export const FAULTS = {
  busy: {
    sqlite() {
      throw sqliteError('SQLITE_BUSY', 'database is locked');
    },
    postgres: ({ send }) => send(postgresError('55P03')),
  },
  full: {
    sqlite() {
      throw sqliteError('SQLITE_FULL', 'database or disk is full');
    },
    postgres: ({ send }) => send(postgresError('53100')),
  },
  'I/O error': {
    sqlite({ rollBack }) {
      rollBack();
      throw sqliteError('SQLITE_IOERR_WRITE', 'disk I/O error');
    },
    postgres: ({ send }) => send(postgresError('58030')),
  },
  // The statement is carried out, but word of it never comes, and no transaction outlives it.
  'lost connection': {
    sqlite({ run, rollBack }) {
      run();
      rollBack();
      throw sqliteError('SQLITE_IOERR_FSYNC', 'disk I/O error');
    },
    async postgres({ run, send, client }) {
      await run();
      client.connection.stream.destroy();
      return send('select 1');
    },
  },
};

/**
 * Sits below every store that is opened from now on, in both drivers. `during` fails the nth
 * statement that `work` causes. The `begin` and `commit` round each of SQLite's reads are all
 * alike, so they count only if asked for.
 */
export function watchStatements(fault, { aroundReads = false } = {}) {
  let isReading = false;
  let left = Infinity;
  let failed = null;
  const isDue = (sql) => left-- === 1 && (failed = sql);

  const { exec, prepare } = Sqlite.prototype;
  const { query } = pg.Client.prototype;
  function inSqlite(database, sql, run) {
    const rollBack = () => database.inTransaction && exec.call(database, 'rollback');
    return isDue(sql) ? fault.sqlite({ run, rollBack }) : run();
  }
  const spies = [
    vi.spyOn(Sqlite.prototype, 'exec').mockImplementation(function (sql) {
      if (sql.startsWith('begin')) isReading = sql !== 'begin immediate';
      // No power is cut here, so thousands of commits need not wait for the disk.
      const run = () => exec.call(this, sql.replace('synchronous = full', 'synchronous = off'));
      return isReading && !aroundReads ? run() : inSqlite(this, sql, run);
    }),
    vi.spyOn(Sqlite.prototype, 'prepare').mockImplementation(function (sql) {
      const statement = prepare.call(this, sql);
      const failing = (how) => (values) => inSqlite(this, sql, () => statement[how](values));
      return { reader: statement.reader, all: failing('all'), run: failing('run') };
    }),
    vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (...args) {
      const send = (...other) => query.apply(this, other);
      const run = () => send(...args);
      return isDue(args[0]) ? fault.postgres({ run, send, client: this }) : run();
    }),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));

  return async function during(nth, work) {
    [left, failed] = [nth, null];
    const reply = await work();
    left = Infinity;
    return { reply, failed };
  };
}
