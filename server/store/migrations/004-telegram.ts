import type { Kysely } from 'kysely';
import { primaryKey, required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('telegram_codes')
    .addColumn('hash', 'text', primaryKey)
    .addColumn('chat_id', 'text', required)
    .addColumn('first_name', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await schema
    .createTable('telegram_links')
    .addColumn('user_id', 'text', userReference)
    .addColumn('chat_id', 'text', required)
    .addPrimaryKeyConstraint('telegram_links_key', ['user_id'])
    .execute();

  await schema
    .createTable('telegram_images')
    .addColumn('user_id', 'text', userReference)
    .addColumn('id', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('data_uri', 'text', required)
    .addPrimaryKeyConstraint('telegram_images_key', ['user_id', 'id', 'size'])
    .execute();

  await schema
    .createTable('telegram_files')
    .addColumn('bot_id', 'text', required)
    .addColumn('resource_id', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('file_id', 'text', required)
    .addPrimaryKeyConstraint('telegram_files_key', ['bot_id', 'resource_id'])
    .execute();

  await schema
    .createTable('inbox_messages')
    .addColumn('chat_id', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('message', 'text', required)
    .addPrimaryKeyConstraint('inbox_messages_key', ['chat_id', 'position'])
    .execute();
}
