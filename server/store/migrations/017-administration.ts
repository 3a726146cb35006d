import type { Kysely } from 'kysely';
import { primaryKey, required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('notices')
    .addColumn('id', 'text', primaryKey)
    .addColumn('user_id', 'text', userReference)
    .addColumn('content', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('read_at', 'bigint')
    .execute();
  await schema.createIndex('notices_by_user').on('notices').column('user_id').execute();

  await schema
    .createTable('announcements')
    .addColumn('id', 'text', primaryKey)
    .addColumn('course_id', 'text')
    .addColumn('course_name', 'text')
    .addColumn('title', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('posted_at', 'bigint', required)
    .addColumn('edited_at', 'bigint')
    .addColumn('withdrawn_at', 'bigint')
    .execute();

  await schema
    .createTable('announcement_reads')
    .addColumn('user_id', 'text', userReference)
    .addColumn('announcement_id', 'text', (column) =>
      column.notNull().references('announcements.id').onDelete('cascade'),
    )
    .addPrimaryKeyConstraint('announcement_reads_key', ['user_id', 'announcement_id'])
    .execute();

  await schema.alterTable('users').addColumn('sign_outs', 'integer').execute();
  await schema.alterTable('campus_accounts').addColumn('name', 'text').execute();
  await schema.alterTable('campus_accounts').addColumn('disabled_at', 'bigint').execute();

  await schema
    .createTable('join_links')
    .addColumn('id', 'text', primaryKey)
    .addColumn('courses', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('joined', 'integer', required)
    .addColumn('withdrawn_at', 'bigint')
    .execute();

  await schema
    .createTable('class_lists')
    .addColumn('id', 'text', primaryKey)
    .addColumn('user_id', 'text', (column) => userReference(column).unique())
    .addColumn('file_name', 'text', required)
    .addColumn('notes', 'text', required)
    .addColumn('courses', 'text')
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await schema
    .createTable('class_list_rows')
    .addColumn('list_id', 'text', (column) =>
      column.notNull().references('class_lists.id').onDelete('cascade'),
    )
    .addColumn('position', 'integer', required)
    .addColumn('username', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('sealed_password', 'text')
    .addColumn('outcome', 'text')
    .addPrimaryKeyConstraint('class_list_rows_key', ['list_id', 'position'])
    .execute();
}
