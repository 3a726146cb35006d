import { sql, type RawBuilder } from 'kysely';
import { STUDY_PAGE_SIZE } from '#contract/constants';
import { unpack } from '../packed';
import { attemptsAsking } from '../seen';
import type { Store } from '../store';
import { batchesOf } from './batches';
import { currentAttempts, practisableAt, visibleAnswers, type Selection } from './disclosed';
import { joinParts, type Response } from './reviewed-question';

const countWhere = (condition: RawBuilder<unknown>) =>
  sql<number>`count(case when ${condition} then 1 end)`;

/** The order of the list: the latest attempt's questions first. */
const LISTED = sql`finished_at desc, attempt_id, slot`;

export async function readPage(store: Store, userId: string, selection: Selection, page: number) {
  const matching = visibleAnswers(store, userId, selection);
  // One pass finds both the page and the total, and only the page's texts are then read.
  const found = await store
    .with(
      (cte) => cte('found').materialized(),
      () => matching.select(['question_id', 'finished_at', 'attempt_id', 'slot']),
    )
    .selectFrom('found')
    .select(['question_id', sql<number>`(select count(*) from found)`.as('total')])
    .orderBy(LISTED)
    .limit(STUDY_PAGE_SIZE)
    .offset(page * STUDY_PAGE_SIZE)
    .execute();
  if (!found[0]) {
    const counting = matching.select(({ fn }) => fn.countAll<number>().as('total'));
    return { rows: [], total: page === 0 ? 0 : (await counting.executeTakeFirstOrThrow()).total };
  }
  const ids = found.map((row) => row.question_id);
  const rows = await visibleAnswers(store, userId)
    .select(['question_id', 'quiz_id', 'text', 'intro', 'outcome'])
    .where('question_id', 'in', ids)
    .orderBy(LISTED)
    .execute();
  return { rows, total: found[0].total };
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
export async function readContents(
  store: Store,
  userId: string,
  selection: Selection,
  ids: string[],
) {
  const rows = await visibleAnswers(store, userId, selection)
    .where('answer.question_id', 'in', ids)
    .innerJoin('study_contents as snapshot', (join) =>
      join
        .onRef('snapshot.question_id', '=', 'answer.question_id')
        .onRef('snapshot.variant', '=', 'answer.variant'),
    )
    .select(['answer.question_id', 'answer.attempt_id', 'answer.quiz_id', 'snapshot.content'])
    .select(['answer.text', 'answer.intro', 'answer.search_text', 'answer.slot'])
    .execute();
  const responses = await readResponses(store, userId, [
    ...new Set(rows.map((row) => row.attempt_id)),
  ]);
  return rows.flatMap(({ slot, content, ...row }) => {
    // There is none if its review has closed between the two reads.
    const response = responses.get(row.attempt_id)?.[slot];
    return response ? { ...row, content: joinParts(content, response) } : [];
  });
}

/** By attempt id, and then by slot. */
async function readResponses(store: Store, userId: string, attemptIds: string[]) {
  const own = store.selectFrom('study_responses').selectAll().where('user_id', '=', userId);
  const rows =
    attemptIds.length > 0 ? await own.where('attempt_id', 'in', attemptIds).execute() : [];
  return new Map(
    rows.map((row) => [row.attempt_id, unpack(row.responses) as Record<number, Response>]),
  );
}

/** An attempt's stay together, so that reading them in batches unpacks its responses once. */
export async function readIds(store: Store, userId: string, selection: Selection) {
  const rows = await visibleAnswers(store, userId, selection)
    .select('question_id')
    .orderBy(LISTED)
    .execute();
  return rows.map((row) => row.question_id);
}

/** Every quiz in which the student has met any of these questions. */
export async function findQuizzesOf(store: Store, userId: string, questionIds: string[]) {
  const quizIds = new Set<string>();
  for (const batch of batchesOf(questionIds)) {
    const rows = await attemptsAsking(store, userId, batch).select('quiz_id').distinct().execute();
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
