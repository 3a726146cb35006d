import type { CompiledQuery, QueryResult } from 'kysely';
import type Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';

const MAX_STATEMENTS = 100;

/** Runs queries, keeping their prepared statements: preparing one costs more than running it. */
export function createStatements(sqlite: Sqlite.Database) {
  const prepared = new LRUCache<string, Sqlite.Statement>({ max: MAX_STATEMENTS });
  return {
    run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
      const statement = prepared.get(sql) ?? sqlite.prepare(sql);
      // It goes back only once it has run to its end, so one that failed is never used again.
      prepared.delete(sql);
      const result = statement.reader
        ? { rows: statement.all(parameters) as Row[] }
        : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
      prepared.set(sql, statement);
      return result;
    },
    clear: () => prepared.clear(),
  };
}
