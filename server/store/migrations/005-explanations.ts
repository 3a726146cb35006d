import type { Kysely } from 'kysely';
import { primaryKey, required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('explanations')
    .addColumn('key', 'text', primaryKey)
    .addColumn('content', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
}
