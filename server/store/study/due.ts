import { sql } from 'kysely';
import type { Coverage } from '#contract/scope';
import type { Store } from '../store';
import { visibleAnswers } from './disclosed';
import { isCovered } from './scope';

export interface DueSelection {
  lastDay: number;
  apiLevel: number;
  /** What exam plans look after. */
  except: Coverage[];
}

function dueCards(store: Store, userId: string, { lastDay, apiLevel, except }: DueSelection) {
  let isWanted = visibleAnswers(store, userId, { apiLevel, isPractisable: true })
    .select('answer.slot')
    .where('answer.question_id', '=', sql.ref<string>('card.question_id'));
  for (const coverage of except) {
    isWanted = isWanted.where((is) => is.not(isCovered(store, userId, coverage)));
  }
  return store
    .selectFrom('study_cards as card')
    .where('card.user_id', '=', userId)
    .where('card.due_day', '<=', lastDay)
    .where((is) => is.exists(isWanted));
}

/** The longest overdue first. */
export async function readDue(
  store: Store,
  userId: string,
  selection: DueSelection,
  limit: number,
) {
  const rows = await dueCards(store, userId, selection)
    .select('card.question_id')
    .orderBy('card.due_day')
    .orderBy('card.question_id')
    .limit(limit)
    .execute();
  return rows.map((row) => row.question_id);
}

export async function countDue(store: Store, userId: string, selection: DueSelection) {
  const { total } = await dueCards(store, userId, selection)
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

/** The questions that were practised on this day while they were due. */
export async function readCleared(store: Store, userId: string, day: number) {
  const rows = await store
    .selectFrom('study_cards')
    .select('question_id')
    .where('user_id', '=', userId)
    .where('due_day', '>', day)
    .where('cleared_day', '=', day)
    .execute();
  return rows.map((row) => row.question_id);
}

export async function readDueDays(store: Store, userId: string, lastDay: number) {
  const rows = await store
    .selectFrom('study_cards')
    .select(['question_id', 'due_day'])
    .where('user_id', '=', userId)
    .where('due_day', '<=', lastDay)
    .execute();
  return new Map(rows.map((row) => [row.question_id, row.due_day]));
}
