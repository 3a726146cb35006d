import type { Kysely } from 'kysely';
import { required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const attempt = ['account_id', 'attempt_id'] as const;
  await schema
    .createTable('moodle_upload_pieces')
    .addColumn('account_id', 'text', required)
    .addColumn('attempt_id', 'text', required)
    .addColumn('slot', 'integer', required)
    .addColumn('upload_id', 'text', required)
    .addColumn('start', 'integer', required)
    .addColumn('size', 'integer', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('moodle_upload_pieces_key', [...attempt, 'slot', 'upload_id', 'start'])
    .addForeignKeyConstraint(
      'moodle_upload_pieces_attempt',
      [...attempt],
      'moodle_open_attempts',
      [...attempt],
      (key) => key.onDelete('cascade'),
    )
    .execute();
}
