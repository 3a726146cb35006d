import type { Kysely } from 'kysely';
import { required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const attemptTable = (name: string) =>
    schema
      .createTable(name)
      .addColumn('user_id', 'text', userReference)
      .addColumn('attempt_id', 'text', required);
  const addNumber = (table: string, column: string) =>
    schema.alterTable(table).addColumn(column, 'integer').execute();

  await attemptTable('slot_steps')
    .addColumn('slot', 'integer', required)
    .addColumn('step', 'integer', required)
    .addColumn('question_id', 'text', required)
    .addColumn('phase', 'text', required)
    .addColumn('tries_left', 'integer')
    .addColumn('first_revision', 'integer', required)
    .addPrimaryKeyConstraint('slot_steps_key', ['user_id', 'attempt_id', 'slot'])
    .execute();

  await attemptTable('retried_attempts')
    .addColumn('source_id', 'text', required)
    .addPrimaryKeyConstraint('retried_attempts_key', ['user_id', 'attempt_id'])
    .execute();

  await schema
    .createTable('campus_checks')
    .addColumn('attempt_id', 'text', (column) =>
      column.notNull().references('campus_attempts.id').onDelete('cascade'),
    )
    .addColumn('slot', 'integer', required)
    .addPrimaryKeyConstraint('campus_checks_key', ['attempt_id', 'slot'])
    .execute();

  await addNumber('campus_attempts', 'offers_checks');
  await addNumber('campus_attempts', 'page_size');
  await addNumber('campus_attempts', 'page');
  await addNumber('moodle_open_attempts', 'api_level');
  await addNumber('moodle_open_attempts', 'is_sequential');
}
