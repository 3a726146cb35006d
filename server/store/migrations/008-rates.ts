import type { Kysely } from 'kysely';
import { keptByKey, primaryKey, required } from './columns';

export async function up(store: Kysely<unknown>): Promise<void> {
  await store.schema
    .createTable('rates')
    .addColumn('name', 'text', primaryKey)
    .addColumn('expires_at', 'bigint', required)
    .modifyEnd(keptByKey(store))
    .execute();
}
