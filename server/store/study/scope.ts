import { sql, type RawBuilder } from 'kysely';
import type { Coverage, QuestionStatus, ScopeCount } from '#contract/scope';
import type { Store } from '../store';
import { questionsOfAttempt, visibleAnswers, type Selection } from './disclosed';

export interface ScopeSelection extends Coverage, Omit<Selection, 'only'> {
  only?: QuestionStatus[];
}

/** The practisable questions of a scope, as `answer`, for the caller to select from or join. */
export function answersInScope(store: Store, userId: string, scope: ScopeSelection) {
  const { courses, sections, quizzes, only = [], ...selection } = scope;
  const query = visibleAnswers(store, userId, { ...selection, isPractisable: true }).where(
    isCovered(store, userId, { courses, sections, quizzes }),
  );
  if (only.length === 0) return query;
  const tests = statusTests(store, userId, selection.attempt);
  return query.where((is) => is.or(only.map((status) => tests[status])));
}

/** A condition on `answer`. */
export function isCovered(store: Store, userId: string, coverage: Coverage) {
  const { courses = [], sections = [], quizzes = [] } = coverage;
  if (courses.length + sections.length + quizzes.length === 0) return sql<boolean>`1 = 1`;
  const covered = store
    .selectFrom('study_attempts')
    .select('attempt_id')
    .where('user_id', '=', userId)
    .where('quiz_id', 'in', coveredQuizzes(store, userId, { courses, sections, quizzes }));
  // A question that quizzes share is listed under the latest, but each of them covers it.
  const asked = store
    .selectFrom('study_answers')
    .select('question_id')
    .where('user_id', '=', userId)
    .where('is_latest', '=', 0)
    .where('attempt_id', 'in', covered);
  return sql<boolean>`(answer.attempt_id in ${covered} or answer.question_id in ${asked})`;
}

function coveredQuizzes(store: Store, userId: string, coverage: Required<Coverage>) {
  const { courses, sections, quizzes } = coverage;
  const inSections = store
    .selectFrom('study_outline')
    .select('quiz_id')
    .where('user_id', '=', userId)
    .where('section_id', 'in', sections);
  return store
    .selectFrom('study_quizzes')
    .select('quiz_id')
    .where('user_id', '=', userId)
    .where((is) =>
      is.or([
        ...(courses.length > 0 ? [is('course_id', 'in', courses)] : []),
        ...(sections.length > 0 ? [is('quiz_id', 'in', inSections)] : []),
        ...(quizzes.length > 0 ? [is('quiz_id', 'in', quizzes)] : []),
      ]),
    );
}

function statusTests(store: Store, userId: string, attempt: string | undefined) {
  const own = (table: 'reactions' | 'study_notes' | 'study_reviews') =>
    store.selectFrom(table).select('question_id').where('user_id', '=', userId);
  const isAmong = (ids: ReturnType<typeof own>) => sql<boolean>`answer.question_id in ${ids}`;
  return {
    wrong:
      attempt === undefined
        ? sql<boolean>`answer.outcome = 'wrong'`
        : sql<boolean>`answer.question_id in ${questionsOfAttempt(store, userId, attempt, true)}`,
    flagged: isAmong(own('reactions').where('flagged', '=', 1)),
    noted: isAmong(own('study_notes')),
    unpractised: sql<boolean>`not (${isAmong(own('study_reviews'))})`,
  } satisfies Record<QuestionStatus, RawBuilder<boolean>>;
}

export async function drawInScope(
  store: Store,
  userId: string,
  scope: ScopeSelection,
  count: number,
): Promise<string[]> {
  const rows = await answersInScope(store, userId, scope)
    .select('answer.question_id')
    .orderBy(sql`random()`)
    .limit(count)
    .execute();
  return rows.map((row) => row.question_id);
}

export async function countInScope(
  store: Store,
  userId: string,
  { only = [], ...scope }: ScopeSelection,
): Promise<ScopeCount> {
  const tests = statusTests(store, userId, scope.attempt);
  const countOf = (...statuses: QuestionStatus[]) => {
    if (statuses.length === 0) return sql<number>`count(*)`;
    const conditions = statuses.map((status) => tests[status]);
    return sql<number>`count(case when ${sql.join(conditions, sql` or `)} then 1 end)`;
  };
  const { total, ...byStatus } = await answersInScope(store, userId, scope)
    .select([
      countOf(...only).as('total'),
      countOf('wrong').as('wrong'),
      countOf('flagged').as('flagged'),
      countOf('noted').as('noted'),
      countOf('unpractised').as('unpractised'),
    ])
    .executeTakeFirstOrThrow();
  return { total, byStatus };
}
