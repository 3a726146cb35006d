import type { Kysely } from 'kysely';
import { required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const attemptTable = (name: string) =>
    schema
      .createTable(name)
      .addColumn('account_id', 'text', required)
      .addColumn('attempt_id', 'text', required);

  await attemptTable('moodle_attempts')
    .addColumn('quiz_id', 'text', required)
    .addPrimaryKeyConstraint('moodle_attempts_key', ['account_id', 'attempt_id'])
    .execute();

  await attemptTable('moodle_open_attempts')
    .addColumn('sealed_password', 'text')
    .addColumn('deadline', 'bigint')
    .addColumn('used_at', 'bigint', required)
    .addPrimaryKeyConstraint('moodle_open_attempts_key', ['account_id', 'attempt_id'])
    .execute();

  await attemptTable('moodle_slots')
    .addColumn('slot', 'integer', required)
    .addColumn('format', 'integer', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('moodle_slots_key', ['account_id', 'attempt_id', 'slot'])
    .addForeignKeyConstraint(
      'moodle_slots_attempt',
      ['account_id', 'attempt_id'],
      'moodle_open_attempts',
      ['account_id', 'attempt_id'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
}
