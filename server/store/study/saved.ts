import { sql } from 'kysely';
import type { Store } from '../store';
import { practisableAt, visibleAnswers } from './disclosed';
import { answersWithQuestions } from './shared-questions';

/** About what a student's own answer and mark add to a question. */
const RESPONSE_SIZE = 300;

const flag = (condition: unknown) => sql<number>`case when ${condition} then 1 else 0 end`;

/** What is known of each question of a course that a device may keep, in the order of the list. */
export function readLasting(store: Store, userId: string, course: string, apiLevel: number) {
  const own = (table: 'reactions' | 'study_reviews') =>
    store.selectFrom(table).select('question_id').where('user_id', '=', userId);
  return visibleAnswers(store, userId, { course, isLasting: true })
    .innerJoin('study_contents as snapshot', (join) =>
      join
        .onRef('snapshot.question_id', '=', 'answer.question_id')
        .onRef('snapshot.variant', '=', 'answer.variant'),
    )
    .innerJoin('study_attempts as source', (join) =>
      join
        .onRef('source.user_id', '=', 'answer.user_id')
        .onRef('source.attempt_id', '=', 'answer.attempt_id'),
    )
    .select(['answer.question_id', 'answer.quiz_id', 'answer.attempt_id', 'answer.outcome'])
    .select([
      'source.copy',
      'answer.variant',
      'answer.has_picture',
      sql<number>`length(snapshot.content) + ${RESPONSE_SIZE}`.as('size'),
      flag(practisableAt(apiLevel)).as('is_practisable'),
      flag(sql`answer.question_id in ${own('reactions').where('flagged', '=', 1)}`).as(
        'is_flagged',
      ),
      flag(sql`answer.question_id in ${own('study_reviews')}`).as('is_practised'),
    ])
    .orderBy('answer.finished_at', 'desc')
    .orderBy('answer.attempt_id')
    .orderBy('answer.slot')
    .execute();
}

/** By attempt id, a number that changes when a teacher's comment does. */
export async function readResponseSizes(store: Store, userId: string) {
  const rows = await store
    .selectFrom('study_responses')
    .select(['attempt_id', sql<number>`length(responses)`.as('size')])
    .where('user_id', '=', userId)
    .execute();
  return new Map(rows.map(({ attempt_id, size }) => [attempt_id, size]));
}

/** The quizzes that asked each question before its latest did, by question id. */
export async function readEarlierQuizzes(store: Store, userId: string) {
  const rows = await store
    .selectFrom(answersWithQuestions(store))
    .select(['question_id', 'quiz_id'])
    .distinct()
    .where('user_id', '=', userId)
    .where('is_latest', '=', 0)
    .execute();
  const quizzes = new Map<string, string[]>();
  for (const { question_id: id, quiz_id } of rows)
    quizzes.set(id, [...(quizzes.get(id) ?? []), quiz_id]);
  return quizzes;
}

export async function readPreviews(store: Store, userId: string, ids: string[]) {
  if (ids.length === 0) return [];
  return visibleAnswers(store, userId)
    .select(['answer.question_id', 'answer.quiz_id', 'answer.text'])
    .where('answer.question_id', 'in', ids)
    .execute();
}
