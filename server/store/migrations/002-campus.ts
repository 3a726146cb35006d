import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { keptByKey, primaryKey, required } from './columns';

const rowOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

export async function up(store: Kysely<unknown>): Promise<void> {
  const { schema } = store;
  await schema
    .createTable('campus_accounts')
    .addColumn('id', 'text', primaryKey)
    .addColumn('username', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', required)
    .execute();

  await schema
    .createTable('campus_enrolments')
    .addColumn('account_id', 'text', rowOf('campus_accounts'))
    .addColumn('course_id', 'text', required)
    .addPrimaryKeyConstraint('campus_enrolments_key', ['account_id', 'course_id'])
    .execute();

  await schema
    .createTable('campus_quiz_versions')
    .addColumn('id', 'text', primaryKey)
    .addColumn('content', 'text', required)
    .execute();

  await schema
    .createTable('campus_pictures')
    .addColumn('id', 'text', primaryKey)
    .addColumn('mime_type', 'text', required)
    .addColumn('data', 'text', required)
    .execute();

  await schema
    .createTable('campus_version_pictures')
    .addColumn('picture_id', 'text', rowOf('campus_pictures'))
    .addColumn('version_id', 'text', rowOf('campus_quiz_versions'))
    .addColumn('in_review', 'integer', required)
    .addPrimaryKeyConstraint('campus_version_pictures_key', ['picture_id', 'version_id'])
    .execute();

  await schema
    .createTable('campus_attempts')
    .addColumn('id', 'text', primaryKey)
    .addColumn('account_id', 'text', rowOf('campus_accounts'))
    .addColumn('quiz_id', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('version_id', 'text', (column) =>
      column.notNull().references('campus_quiz_versions.id'),
    )
    .addColumn('layout', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('deadline', 'bigint')
    .addColumn('finished_at', 'bigint')
    .addColumn('score', 'double precision')
    .addUniqueConstraint('campus_attempts_number', ['account_id', 'quiz_id', 'number'])
    .execute();

  await schema
    .createTable('campus_answers')
    .addColumn('attempt_id', 'text', rowOf('campus_attempts'))
    .addColumn('slot', 'integer', required)
    .addColumn('answer', 'text', required)
    .addPrimaryKeyConstraint('campus_answers_key', ['attempt_id', 'slot'])
    .modifyEnd(keptByKey(store))
    .execute();
}
