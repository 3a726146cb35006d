import type { Kysely } from 'kysely';
import { required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('user_locales')
    .addColumn('user_id', 'text', (column) => userReference(column).primaryKey())
    .addColumn('language', 'text', required)
    .addColumn('time_zone', 'text', required)
    .execute();

  await schema
    .createTable('reminders')
    .addColumn('user_id', 'text', (column) => userReference(column).primaryKey())
    .addColumn('choices', 'text', required)
    .addColumn('origin', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('news_since', 'bigint', required)
    .addColumn('is_blocked', 'integer', required)
    .addColumn('deadlines', 'text', required)
    .addColumn('deadlines_read_at', 'bigint', required)
    .addColumn('poll_at', 'bigint')
    .addColumn('wake_at', 'bigint')
    .execute();

  await schema
    .createTable('reminders_sent')
    .addColumn('user_id', 'text', userReference)
    .addColumn('name', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .addPrimaryKeyConstraint('reminders_sent_key', ['user_id', 'name'])
    .execute();

  await schema
    .createTable('telegram_sends')
    .addColumn('user_id', 'text', userReference)
    .addColumn('resource_id', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .addPrimaryKeyConstraint('telegram_sends_key', ['user_id', 'resource_id'])
    .execute();

  await schema
    .createIndex('seen_attempts_by_start')
    .on('seen_attempts')
    .column('started_at')
    .execute();
}
