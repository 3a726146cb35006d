import type { Kysely } from 'kysely';
import { primaryKey, required, userReference } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const userTable = (name: string) =>
    schema.createTable(name).addColumn('user_id', 'text', userReference);
  const copyTable = (name: string) =>
    userTable(name)
      .addColumn('attempt_id', 'text', required)
      .addColumn('question_id', 'text', required)
      .addPrimaryKeyConstraint(`${name}_key`, ['user_id', 'attempt_id', 'question_id']);
  const index = (name: string, table: string, columns: string[]) =>
    schema.createIndex(name).on(table).columns(columns).execute();

  await userTable('study_quizzes')
    .addColumn('quiz_id', 'text', required)
    .addColumn('name', 'text')
    .addColumn('course_id', 'text', required)
    .addColumn('course_name', 'text', required)
    .addColumn('max_grade', 'double precision', required)
    .addColumn('open_attempt_id', 'text')
    .addColumn('import_state', 'text', required)
    .addColumn('checked_at', 'bigint', required)
    .addPrimaryKeyConstraint('study_quizzes_key', ['user_id', 'quiz_id'])
    .execute();

  await userTable('study_attempts')
    .addColumn('attempt_id', 'text', required)
    .addColumn('quiz_id', 'text', required)
    .addColumn('grade', 'double precision')
    .addColumn('finished_at', 'bigint', required)
    .addColumn('copy', 'text')
    .addColumn('copied_at', 'bigint', required)
    .addColumn('is_lasting', 'integer', required)
    .addColumn('changes_at', 'bigint')
    .addPrimaryKeyConstraint('study_attempts_key', ['user_id', 'attempt_id'])
    .execute();

  await copyTable('study_answers')
    .addColumn('quiz_id', 'text', required)
    .addColumn('finished_at', 'bigint', required)
    .addColumn('slot', 'integer', required)
    .addColumn('is_latest', 'integer', required)
    .addColumn('is_practisable', 'integer', required)
    .addColumn('outcome', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('search_text', 'text', required)
    .execute();
  await index('study_answers_question', 'study_answers', ['user_id', 'question_id']);
  await index('study_answers_order', 'study_answers', [
    'user_id',
    'finished_at desc',
    'attempt_id',
    'slot',
  ]);

  await copyTable('study_contents').addColumn('content', 'text', required).execute();

  await userTable('study_notes')
    .addColumn('question_id', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('search_text', 'text', required)
    .addPrimaryKeyConstraint('study_notes_key', ['user_id', 'question_id'])
    .execute();

  await userTable('study_reviews')
    .addColumn('id', 'text', required)
    .addColumn('question_id', 'text', required)
    .addColumn('is_right', 'integer', required)
    .addColumn('reviewed_at', 'bigint', required)
    .addColumn('day', 'integer', required)
    .addPrimaryKeyConstraint('study_reviews_key', ['user_id', 'id'])
    .execute();
  await index('study_reviews_question', 'study_reviews', ['user_id', 'question_id']);

  await userTable('study_cards')
    .addColumn('question_id', 'text', required)
    .addColumn('missed_at', 'bigint')
    .addColumn('reviewed_at', 'bigint', required)
    .addColumn('due_day', 'integer', required)
    .addPrimaryKeyConstraint('study_cards_key', ['user_id', 'question_id'])
    .execute();
  await index('study_cards_due', 'study_cards', ['user_id', 'due_day', 'question_id']);

  await userTable('class_picks')
    .addColumn('question_id', 'text', required)
    .addColumn('finished_at', 'bigint', required)
    .addColumn('picks', 'text', required)
    .addPrimaryKeyConstraint('class_picks_key', ['question_id', 'user_id'])
    .execute();

  await schema
    .createTable('question_stems')
    .addColumn('question_id', 'text', primaryKey)
    .addColumn('quiz_id', 'text', required)
    .addColumn('text', 'text', required)
    .execute();

  await index('seen_questions_attempt', 'seen_questions', ['user_id', 'attempt_id', 'question_id']);
  await index('seen_questions_question', 'seen_questions', ['question_id']);
  await index('reactions_user', 'reactions', ['user_id']);
}
