import type { Kysely } from 'kysely';
import { keptByKey, required, userReference } from './columns';

export async function up(store: Kysely<unknown>): Promise<void> {
  const { schema } = store;
  const userTable = (name: string) =>
    schema.createTable(name).addColumn('user_id', 'text', userReference);

  await userTable('study_outline')
    .addColumn('quiz_id', 'text', required)
    .addColumn('quiz_name', 'text', required)
    .addColumn('section_id', 'text', required)
    .addColumn('section_name', 'text', required)
    .addColumn('course_id', 'text', required)
    .addColumn('course_name', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('read_at', 'bigint', required)
    .addPrimaryKeyConstraint('study_outline_key', ['user_id', 'quiz_id'])
    .execute();

  await userTable('study_plans')
    .addColumn('id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('coverage', 'text', required)
    .addColumn('first_day', 'integer', required)
    .addColumn('exam_day', 'integer', required)
    .addColumn('daily_limit', 'integer', required)
    .addPrimaryKeyConstraint('study_plans_key', ['user_id', 'id'])
    .execute();

  await userTable('study_memory')
    .addColumn('question_id', 'text', required)
    .addColumn('finished_at', 'bigint', required)
    .addColumn('outcome', 'text', required)
    .addColumn('memory', 'text', required)
    .addPrimaryKeyConstraint('study_memory_key', ['user_id', 'question_id'])
    .modifyEnd(keptByKey(store))
    .execute();

  await schema.alterTable('study_cards').addColumn('cleared_day', 'integer').execute();

  await userTable('study_settings')
    .addColumn('daily_limit', 'integer', required)
    .addPrimaryKeyConstraint('study_settings_key', ['user_id'])
    .execute();
}
