import type { CompiledQuery, QueryResult } from 'kysely';
import { StoreError } from '../../errors';
import type { Database } from './database';

/**
 * Single writes that arrive in one turn of the event loop share a transaction, and so one wait for
 * the disk. None is answered before that commit has returned, and if it fails they all fail.
 */
export function createGroupCommit(database: Database) {
  let next: { queries: CompiledQuery[]; outcomes: Promise<Outcome[]> } | undefined;

  async function commit(queries: CompiledQuery[]): Promise<Outcome[]> {
    await new Promise((resolve) => setImmediate(resolve));
    next = undefined;
    return database.transact('write', (run) =>
      queries.map((query) => {
        // SQLite undoes a statement that breaks a constraint, and leaves the others standing.
        try {
          return { result: run(query) };
        } catch (error) {
          // A fault of the disk may have ended the transaction, and the commit would not say why.
          if (error instanceof StoreError) throw error;
          return { error };
        }
      }),
    );
  }

  return async function write<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (!next) {
      const queries: CompiledQuery[] = [];
      next = { queries, outcomes: commit(queries) };
    }
    const position = next.queries.push(query) - 1;
    const outcome = (await next.outcomes)[position];
    if (!outcome?.result) throw outcome?.error;
    return outcome.result as QueryResult<Row>;
  };
}

interface Outcome {
  result?: QueryResult<unknown>;
  error?: unknown;
}
