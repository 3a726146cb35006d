import type { Kysely } from 'kysely';
import { required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('annotations')
    .addColumn('user_id', 'text', userReference)
    .addColumn('question_id', 'text', required)
    .addColumn('note_revision', 'integer', required)
    .addColumn('highlights', 'text', required)
    .addColumn('highlights_revision', 'integer', required)
    .addPrimaryKeyConstraint('annotations_key', ['user_id', 'question_id'])
    .execute();

  await schema
    .alterTable('study_answers')
    .addColumn('intro', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
}
