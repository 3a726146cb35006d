import type { ColumnDefinitionBuilder } from 'kysely';

type Modifier = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Modifier = (column) => column.notNull();
export const primaryKey: Modifier = (column) => column.notNull().primaryKey();
export const userReference: Modifier = (column) =>
  column.notNull().references('users.id').onDelete('cascade');
