import type { Kysely } from 'kysely';
import { required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('reactions')
    .addColumn('question_id', 'text', required)
    .addColumn('user_id', 'text', userReference)
    .addColumn('vote', 'integer', required)
    .addColumn('flagged', 'integer', required)
    .addColumn('reported', 'integer', required)
    .addPrimaryKeyConstraint('reactions_key', ['question_id', 'user_id'])
    .execute();
}
