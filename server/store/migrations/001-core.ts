import type { Kysely } from 'kysely';
import { keptByKey, primaryKey, required, userReference } from './columns';

export async function up(store: Kysely<unknown>): Promise<void> {
  const { schema } = store;
  await schema
    .createTable('facts')
    .addColumn('name', 'text', primaryKey)
    .addColumn('value', 'text', required)
    .execute();

  await schema
    .createTable('users')
    .addColumn('id', 'text', primaryKey)
    .addColumn('account_id', 'text', (column) => column.notNull().unique())
    .addColumn('username', 'text', required)
    .addColumn('sealed_credential', 'text', required)
    .addColumn('privilege', 'integer', required)
    .addColumn('profile', 'text')
    .execute();

  await schema
    .createTable('sessions')
    .addColumn('id', 'text', primaryKey)
    .addColumn('user_id', 'text', userReference)
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await schema
    .createTable('answer_revisions')
    .addColumn('user_id', 'text', userReference)
    .addColumn('attempt_id', 'text', required)
    .addColumn('slot', 'integer', required)
    .addColumn('revision', 'integer', required)
    .addColumn('write_id', 'text')
    .addColumn('answer', 'text', required)
    .addPrimaryKeyConstraint('answer_revisions_key', ['user_id', 'attempt_id', 'slot'])
    .modifyEnd(keptByKey(store))
    .execute();

  await schema
    .createTable('seen_attempts')
    .addColumn('user_id', 'text', userReference)
    .addColumn('attempt_id', 'text', required)
    .addColumn('quiz_id', 'text', required)
    .addColumn('state', 'integer', required)
    .addColumn('started_at', 'bigint', required)
    .addPrimaryKeyConstraint('seen_attempts_key', ['user_id', 'attempt_id'])
    .execute();

  await schema
    .createTable('seen_questions')
    .addColumn('user_id', 'text', userReference)
    .addColumn('question_id', 'text', required)
    .addColumn('attempt_id', 'text', required)
    .addPrimaryKeyConstraint('seen_questions_key', ['user_id', 'question_id', 'attempt_id'])
    .modifyEnd(keptByKey(store))
    .execute();

  await schema
    .createTable('locks')
    .addColumn('name', 'text', primaryKey)
    .addColumn('holder', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .modifyEnd(keptByKey(store))
    .execute();

  await schema
    .createTable('counters')
    .addColumn('name', 'text', primaryKey)
    .addColumn('count', 'integer', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
}
