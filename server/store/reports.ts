import { sql } from 'kysely';
import type { ReportOutcome, ReportState } from '#contract/reports';
import { seenQuestions } from './seen';
import type { Store } from './store';
import { batchesOf } from './study/batches';

/** A report that the first release stored has no time. */
const reportedAt = sql<number>`coalesce(reactions.reported_at, 0)`;

export async function readReason(store: Store, userId: string, questionId: string) {
  const row = await store
    .selectFrom('reactions')
    .select('reason')
    .where((is) => is.and({ user_id: userId, question_id: questionId, reported: 1 }))
    .executeTakeFirst();
  return row?.reason ?? '';
}

/** Reports the question too. A new reason opens a closed report again, and a repeat does not. */
export async function writeReason(store: Store, userId: string, questionId: string, text: string) {
  const report = { reported: 1, reason: text, reported_at: Date.now(), outcome: null };
  await store
    .insertInto('reactions')
    .values({ question_id: questionId, user_id: userId, vote: 0, flagged: 0, ...report })
    .onConflict((row) =>
      row
        .columns(['question_id', 'user_id'])
        .doUpdateSet(report)
        .where((is) =>
          is('reactions.reported', '=', 0).or(sql`coalesce(reactions.reason, '')`, '!=', text),
        ),
    )
    .execute();
}

const reportsThatAre = (store: Store, state: ReportState) =>
  store
    .selectFrom('reactions')
    .where('reactions.reported', '=', 1)
    .where('reactions.outcome', state === 'open' ? 'is' : 'is not', null);

/** Open ones by how many there are, and closed ones newest first. */
export function readReported(store: Store, state: ReportState, limit: number, only?: string) {
  const students = sql<number>`(select count(distinct seen.user_id) from ${seenQuestions(store)}
    where seen.question_id = stem.question_id)`;
  return reportsThatAre(store, state)
    .innerJoin('question_stems as stem', 'stem.question_id', 'reactions.question_id')
    .select(['stem.question_id', 'stem.quiz_id', 'stem.text', students.as('students')])
    .select(({ fn }) => [fn.countAll<number>().as('reports'), fn.max(reportedAt).as('latestAt')])
    .$if(only !== undefined, (query) => query.where('stem.question_id', '=', only ?? ''))
    .groupBy(['stem.question_id', 'stem.quiz_id', 'stem.text'])
    .orderBy(state === 'open' ? 'reports' : 'latestAt', 'desc')
    .orderBy('stem.question_id')
    .limit(limit)
    .execute();
}

/** Newest first. */
export async function readReasons(store: Store, state: ReportState, questionIds: string[]) {
  if (questionIds.length === 0) return [];
  return reportsThatAre(store, state)
    .select(['question_id', 'reason', 'outcome'])
    .where('question_id', 'in', questionIds)
    .orderBy(reportedAt, 'desc')
    .execute();
}

/** Every quiz in which anyone has been sent these questions. */
export async function findQuizzesAsking(store: Store, questionIds: string[]) {
  const rows = [];
  for (const batch of batchesOf(questionIds)) {
    const query = store
      .selectFrom(seenQuestions(store))
      .innerJoin('seen_attempts as attempt', (join) =>
        join
          .onRef('attempt.user_id', '=', 'seen.user_id')
          .onRef('attempt.attempt_id', '=', 'seen.attempt_id'),
      )
      .select(['seen.question_id', 'attempt.quiz_id'])
      .where('seen.question_id', 'in', batch);
    rows.push(...(await query.distinct().execute()));
  }
  return rows;
}

/** Gives those whose reports this very call closed. */
export async function closeReports(
  store: Store,
  questionId: string,
  outcome: ReportOutcome,
  upTo: number,
): Promise<string[]> {
  const closed = await store
    .updateTable('reactions')
    .set({ outcome })
    .where((is) => is.and({ question_id: questionId, reported: 1 }))
    .where('outcome', 'is', null)
    .where(reportedAt, '<=', upTo)
    .returning('user_id')
    .execute();
  return closed.map((row) => row.user_id);
}

/** A quiz's name and course, as told to any student. */
export function findQuizName(store: Store, quizId: string) {
  return store
    .selectFrom('study_quizzes')
    .select(['name', 'course_id as course', 'course_name as courseName'])
    .where('quiz_id', '=', quizId)
    .where('name', 'is not', null)
    .limit(1)
    .executeTakeFirst();
}
