import { sql } from 'kysely';
import { MOCK_PREFIX } from '#contract/mock-rules';
import type { Store } from '../store';
import { answersWithQuestions } from './shared-questions';

const tally = [
  sql<number>`count(case when review.is_right = 1 then 1 end)`.as('right'),
  sql<number>`count(case when review.is_right = 0 then 1 end)`.as('wrong'),
] as const;

/** A mock's answers are reviews too, for the schedule's sake, but are counted with their mock. */
function practiceOf(store: Store, userId: string) {
  return store
    .selectFrom('study_reviews as review')
    .where('review.user_id', '=', userId)
    .where('review.id', 'not like', `${MOCK_PREFIX}%`);
}

export function countPracticeByDay(store: Store, userId: string) {
  return practiceOf(store, userId)
    .select('review.day')
    .select(tally)
    .groupBy('review.day')
    .execute();
}

/** Leaves out a question whose review has closed, since nothing then says where it came from. */
export function countPracticeByCourse(store: Store, userId: string) {
  return practiceOf(store, userId)
    .innerJoin(answersWithQuestions(store), (join) =>
      join
        .onRef('answer.user_id', '=', 'review.user_id')
        .onRef('answer.question_id', '=', 'review.question_id')
        .on('answer.is_latest', '=', 1),
    )
    .innerJoin('study_quizzes as quiz', (join) =>
      join
        .onRef('quiz.user_id', '=', 'answer.user_id')
        .onRef('quiz.quiz_id', '=', 'answer.quiz_id'),
    )
    .where('quiz.name', 'is not', null)
    .select(({ fn }) => ['quiz.course_id as course', fn.max('quiz.course_name').as('courseName')])
    .select(tally)
    .groupBy('quiz.course_id')
    .execute();
}
