import {
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import { giveWay } from '../../turns';
import type { Database, Transaction } from './database';
import { createGroupCommit } from './group-commit';

const MANY_ROWS = 500;

/** Kysely's own SQLite driver would take the lock late, and wait for it on the main thread. */
export function createSqliteDialect(database: Database): Dialect {
  const write = createGroupCommit(database);

  class Connection implements DatabaseConnection {
    transaction: Transaction | undefined;

    async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
      if (this.transaction) return this.transaction.run(query);
      if (!SelectQueryNode.is(query.query)) return write(query);
      const result = await database.transact('read', (run) => run<Row>(query));
      // Or a series of long reads, and the work on their rows, would hold everyone up as one.
      if (result.rows.length >= MANY_ROWS) await giveWay();
      return result;
    }

    streamQuery(): never {
      throw new Error('A stream would keep the one connection from everyone else.');
    }
  }

  function end(connection: Connection, how: 'commit' | 'rollback'): Promise<void> {
    connection.transaction?.[how]();
    connection.transaction = undefined;
    return Promise.resolve();
  }

  const driver: Driver = {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new Connection()),
    releaseConnection: () => Promise.resolve(),
    async beginTransaction(connection: Connection) {
      connection.transaction = await database.begin('write');
    },
    commitTransaction: (connection: Connection) => end(connection, 'commit'),
    rollbackTransaction: (connection: Connection) => end(connection, 'rollback'),
    destroy: database.close,
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (store) => new SqliteIntrospector(store),
  };
}

/** Has Kysely migrate in a transaction: one that was cut short would leave half its tables. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
