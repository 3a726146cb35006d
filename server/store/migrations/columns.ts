import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import { isSqlite } from '../dialect';

type Modifier = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Modifier = (column) => column.notNull();
export const primaryKey: Modifier = (column) => column.notNull().primaryKey();
export const userReference: Modifier = (column) =>
  column.notNull().references('users.id').onDelete('cascade');

/** SQLite then keeps the rows in the key's own index, so that a write touches half the pages. */
export const keptByKey = (store: Kysely<unknown>) =>
  sql.raw(isSqlite(store) ? 'without rowid' : '');
