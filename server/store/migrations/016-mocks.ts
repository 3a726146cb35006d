import type { Kysely } from 'kysely';
import { required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const mockTable = (name: string) =>
    schema
      .createTable(name)
      .addColumn('user_id', 'text', userReference)
      .addColumn('mock_id', 'text', required);

  await mockTable('mock_exams')
    .addColumn('number', 'integer', required)
    .addColumn('time_zone', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('deadline', 'bigint', required)
    .addColumn('finished_at', 'bigint')
    .addColumn('marked_at', 'bigint')
    .addPrimaryKeyConstraint('mock_exams_key', ['user_id', 'mock_id'])
    .execute();

  await mockTable('mock_questions')
    .addColumn('slot', 'integer', required)
    .addColumn('question_id', 'text', required)
    .addColumn('quiz_id', 'text', required)
    .addColumn('layout', 'text', required)
    .addColumn('answer', 'text')
    .addColumn('mark', 'double precision')
    .addPrimaryKeyConstraint('mock_questions_key', ['user_id', 'mock_id', 'slot'])
    .execute();

  await mockTable('mock_times')
    .addColumn('clock_id', 'text', required)
    .addColumn('total', 'bigint', required)
    .addColumn('times', 'text', required)
    .addPrimaryKeyConstraint('mock_times_key', ['user_id', 'mock_id', 'clock_id'])
    .execute();

  await schema.alterTable('study_attempts').addColumn('max_grade', 'double precision').execute();
}
