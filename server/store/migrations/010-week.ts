import type { Kysely } from 'kysely';
import { required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('course_visits')
    .addColumn('user_id', 'text', userReference)
    .addColumn('course_id', 'text', required)
    .addColumn('visited_at', 'bigint', required)
    .addColumn('seen', 'text', required)
    .addColumn('seen_before', 'text', required)
    .addPrimaryKeyConstraint('course_visits_key', ['user_id', 'course_id'])
    .execute();

  await schema
    .createTable('thread_reads')
    .addColumn('user_id', 'text', userReference)
    .addColumn('thread_id', 'text', required)
    .addColumn('read_up_to', 'bigint', required)
    .addPrimaryKeyConstraint('thread_reads_key', ['user_id', 'thread_id'])
    .execute();

  await schema
    .createTable('campus_completions')
    .addColumn('account_id', 'text', (column) =>
      column.notNull().references('campus_accounts.id').onDelete('cascade'),
    )
    .addColumn('module_id', 'text', required)
    .addPrimaryKeyConstraint('campus_completions_key', ['account_id', 'module_id'])
    .execute();
}
