import type { CompiledQuery, QueryResult } from 'kysely';
import type Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';

const MAX_STATEMENTS = 100;

/** Runs queries, keeping their prepared statements: preparing one costs more than running it. */
export function createStatements(sqlite: Sqlite.Database) {
  const prepared = new LRUCache<string, Sqlite.Statement>({
    max: MAX_STATEMENTS,
    memoMethod: (sql) => sqlite.prepare(sql),
  });
  return {
    run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
      const statement = prepared.memo(sql);
      try {
        return statement.reader
          ? { rows: statement.all(parameters) as Row[] }
          : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
      } catch (error) {
        // It may not have run to its end, so it is never used again.
        prepared.delete(sql);
        throw error;
      }
    },
    clear: () => prepared.clear(),
  };
}
