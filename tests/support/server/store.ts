import { Kysely, sql } from 'kysely';
import { openDatabase } from '../../../server/store/sqlite/database';
import { createSqliteDialect } from '../../../server/store/sqlite/dialect';
import { openStore } from '../../../server/store/store';

let schema;

/** The statements that make what the migrations end with. */
async function readSchema() {
  const store = await openStore(':memory:');
  const { rows } = await sql`
    select sql from sqlite_schema where sql is not null and name not like 'sqlite%' order by rowid
  `.execute(store);
  await store.destroy();
  return rows.map((row) => row.sql).join(';');
}

/** A store in memory. Migrating each one would take longer than most tests do. */
export async function emptyStore() {
  schema ??= await readSchema();
  const database = openDatabase(':memory:', `pragma foreign_keys = on; ${schema}`);
  return new Kysely({ dialect: createSqliteDialect(database) });
}
