import { sql } from 'kysely';
import type { Store } from '../store';
import type { PlanTables } from '../tables/plans';
import { answersInScope, type ScopeSelection } from './scope';

export type MemoryRow = PlanTables['study_memory'];

const SEPARATOR = '\u001f';

/**
 * A scope's questions by their cached memory, which is null where it must be worked out again.
 * Questions met on the same days share one, so thousands of them make few rows.
 */
export async function readMemories(store: Store, userId: string, scope: ScopeSelection) {
  const rows = await answersInScope(store, userId, scope)
    .leftJoin('study_memory as kept', (join) =>
      join
        .onRef('kept.user_id', '=', 'answer.user_id')
        .onRef('kept.question_id', '=', 'answer.question_id')
        .onRef('kept.finished_at', '=', 'answer.finished_at')
        .onRef('kept.outcome', '=', 'answer.outcome'),
    )
    .select(['kept.memory', sql<string>`string_agg(answer.question_id, ${SEPARATOR})`.as('ids')])
    .groupBy('kept.memory')
    .execute();
  return rows.map(({ memory, ids }) => ({ memory, ids: ids.split(SEPARATOR) }));
}

/** Every answer to these questions, in quizzes and in practice. */
export async function readAllAnswers(store: Store, userId: string, ids: string[]) {
  const inQuizzes = await store
    .selectFrom('study_answers')
    .select(['question_id', 'finished_at', 'outcome', 'is_latest'])
    .where('user_id', '=', userId)
    .where('question_id', 'in', ids)
    .execute();
  const inPractice = await store
    .selectFrom('study_reviews')
    .select(['question_id', 'day', 'is_right', 'reviewed_at'])
    .where('user_id', '=', userId)
    .where('question_id', 'in', ids)
    .execute();
  return { inQuizzes, inPractice };
}

export async function forgetMemories(store: Store, userId: string, ids: string[]): Promise<void> {
  await store
    .deleteFrom('study_memory')
    .where('user_id', '=', userId)
    .where('question_id', 'in', ids)
    .execute();
}

export async function addMemories(store: Store, rows: MemoryRow[]): Promise<void> {
  if (rows.length > 0) await store.insertInto('study_memory').values(rows).execute();
}
