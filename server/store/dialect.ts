import { SqliteIntrospector, type Kysely } from 'kysely';

/** For the few statements that the two databases spell differently. */
export function isSqlite<Tables>(store: Kysely<Tables>): boolean {
  return store.introspection instanceof SqliteIntrospector;
}
