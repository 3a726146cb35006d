import { AttemptState } from '#contract/constants';
import type { Store } from './store';

/** Each module's version, by its id. */
export type Versions = Record<string, string>;

export interface Visit {
  visitedAt: number;
  seen: Versions;
  seenBefore: Versions;
}

export async function findVisit(store: Store, userId: string, courseId: string) {
  const row = await store
    .selectFrom('course_visits')
    .selectAll()
    .where('user_id', '=', userId)
    .where('course_id', '=', courseId)
    .executeTakeFirst();
  if (!row) return null;
  const parse = (json: string) => JSON.parse(json) as Versions;
  return { visitedAt: row.visited_at, seen: parse(row.seen), seenBefore: parse(row.seen_before) };
}

export async function saveVisit(store: Store, userId: string, courseId: string, visit: Visit) {
  const values = {
    visited_at: visit.visitedAt,
    seen: JSON.stringify(visit.seen),
    seen_before: JSON.stringify(visit.seenBefore),
  };
  await store
    .insertInto('course_visits')
    .values({ user_id: userId, course_id: courseId, ...values })
    .onConflict((row) => row.columns(['user_id', 'course_id']).doUpdateSet(values))
    .execute();
}

/** How far the student has read each of these threads that they have opened. */
export async function findThreadReads(store: Store, userId: string, threadIds: string[]) {
  if (threadIds.length === 0) return new Map<string, number>();
  const rows = await store
    .selectFrom('thread_reads')
    .select(['thread_id', 'read_up_to'])
    .where('user_id', '=', userId)
    .where('thread_id', 'in', threadIds)
    .execute();
  return new Map(rows.map((row) => [row.thread_id, row.read_up_to]));
}

export async function saveThreadRead(store: Store, userId: string, threadId: string, upTo: number) {
  await store
    .insertInto('thread_reads')
    .values({ user_id: userId, thread_id: threadId, read_up_to: upTo })
    .onConflict((row) => row.columns(['user_id', 'thread_id']).doUpdateSet({ read_up_to: upTo }))
    .execute();
}

/** The quizzes whose attempt was open when Rounds last sent it, latest first. */
export async function findQuizzesLeftOpen(store: Store, userId: string, limit: number) {
  const rows = await store
    .selectFrom('seen_attempts')
    .select('quiz_id')
    .where('user_id', '=', userId)
    .where('state', '=', AttemptState.inProgress)
    .orderBy('started_at', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => row.quiz_id);
}
