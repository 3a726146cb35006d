import type { Kysely } from 'kysely';
import { required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('reactions').addColumn('reason', 'text').execute();
  await schema.alterTable('reactions').addColumn('reported_at', 'bigint').execute();
  await schema.alterTable('reactions').addColumn('outcome', 'text').execute();

  await schema.alterTable('campus_attempts').addColumn('regraded_at', 'bigint').execute();
  await schema
    .createIndex('campus_attempts_by_quiz')
    .on('campus_attempts')
    .column('quiz_id')
    .execute();

  await schema
    .createTable('campus_marks')
    .addColumn('attempt_id', 'text', (column) =>
      column.notNull().references('campus_attempts.id').onDelete('cascade'),
    )
    .addColumn('slot', 'integer', required)
    .addColumn('mark', 'double precision', required)
    .addColumn('comment', 'text', required)
    .addColumn('marked_at', 'bigint', required)
    .addPrimaryKeyConstraint('campus_marks_key', ['attempt_id', 'slot'])
    .execute();
}
