import { sql, type RawBuilder } from 'kysely';
import { STUDY_PAGE_SIZE } from '#contract/constants';
import type { Store } from '../store';
import { batchesOf } from './batches';
import { currentAttempts, practisableAt, visibleAnswers, type Selection } from './disclosed';

const countWhere = (condition: RawBuilder<unknown>) =>
  sql<number>`count(case when ${condition} then 1 end)`;

export async function readPage(store: Store, userId: string, selection: Selection, page: number) {
  const matching = visibleAnswers(store, userId, selection);
  const rows = await matching
    .select(['answer.question_id', 'answer.quiz_id', 'answer.text', 'answer.outcome'])
    .select('answer.intro')
    .orderBy('answer.finished_at', 'desc')
    .orderBy('answer.attempt_id')
    .orderBy('answer.slot')
    .limit(STUDY_PAGE_SIZE)
    .offset(page * STUDY_PAGE_SIZE)
    .execute();
  // A search with few results has been through every row already.
  if (page === 0 && rows.length < STUDY_PAGE_SIZE) return { rows, total: rows.length };
  const { total } = await matching
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return { rows, total };
}

export async function drawIds(store: Store, userId: string, selection: Selection, count: number) {
  const rows = await visibleAnswers(store, userId, { ...selection, isPractisable: true })
    .select('answer.question_id')
    .orderBy(sql`random()`)
    .limit(count)
    .execute();
  return rows.map((row) => row.question_id);
}

/** Whole questions, keys included. */
export function readContents(store: Store, userId: string, selection: Selection, ids: string[]) {
  return visibleAnswers(store, userId, selection)
    .where('answer.question_id', 'in', ids)
    .innerJoin('study_contents as snapshot', (join) =>
      join
        .onRef('snapshot.user_id', '=', 'answer.user_id')
        .onRef('snapshot.attempt_id', '=', 'answer.attempt_id')
        .onRef('snapshot.question_id', '=', 'answer.question_id'),
    )
    .select(['answer.question_id', 'answer.attempt_id', 'answer.quiz_id', 'snapshot.content'])
    .select(['answer.text', 'answer.intro', 'answer.search_text'])
    .execute();
}

export async function readIds(store: Store, userId: string, selection: Selection) {
  const rows = await visibleAnswers(store, userId, selection).select('question_id').execute();
  return rows.map((row) => row.question_id);
}

/** Every quiz in which the student has met any of these questions. */
export async function findQuizzesOf(store: Store, userId: string, questionIds: string[]) {
  const quizIds = new Set<string>();
  for (const batch of batchesOf(questionIds)) {
    const attempts = store
      .selectFrom('seen_questions')
      .select('attempt_id')
      .where('user_id', '=', userId)
      .where('question_id', 'in', batch);
    const rows = await store
      .selectFrom('seen_attempts')
      .select('quiz_id')
      .distinct()
      .where('user_id', '=', userId)
      .where('attempt_id', 'in', attempts)
      .execute();
    for (const row of rows) quizIds.add(row.quiz_id);
  }
  return [...quizIds];
}

export function readTallies(store: Store, userId: string, apiLevel: number) {
  return visibleAnswers(store, userId)
    .select(({ fn }) => [
      'answer.quiz_id',
      fn.countAll<number>().as('questions'),
      countWhere(sql`outcome = 'right'`).as('right'),
      countWhere(sql`outcome = 'wrong'`).as('wrong'),
      countWhere(practisableAt(apiLevel)).as('practisable'),
    ])
    .groupBy('answer.quiz_id')
    .execute();
}

/**
 * Until the next import mends it, a grade that was stored without its own maximum goes by its
 * quiz's. That is from another moment, so a grade above it is known to be on another scale.
 */
export function readGrades(store: Store, userId: string) {
  const maxGrade = sql<number>`coalesce(attempt.max_grade,
    case when attempt.grade <= quiz.max_grade then quiz.max_grade end)`;
  return currentAttempts(store, userId)
    .select(['attempt.attempt_id', 'attempt.quiz_id', 'attempt.finished_at', 'attempt.grade'])
    .select(maxGrade.as('max_grade'))
    .where('attempt.grade', 'is not', null)
    .where(maxGrade, '>', 0)
    .orderBy('attempt.finished_at')
    .$narrowType<{ grade: number }>()
    .execute();
}
