import { USUAL_DAILY_LIMIT } from '#contract/plan-rules';
import type { Store } from '../store';
import type { PlanTables } from '../tables/plans';

export type PlanRow = PlanTables['study_plans'];

/** Earliest first. */
export function readPlans(store: Store, userId: string): Promise<PlanRow[]> {
  return store
    .selectFrom('study_plans')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('exam_day')
    .orderBy('id')
    .execute();
}

export async function writePlan(store: Store, plan: PlanRow): Promise<void> {
  await store
    .insertInto('study_plans')
    .values(plan)
    .onConflict((row) => row.columns(['user_id', 'id']).doUpdateSet(plan))
    .execute();
}

export async function removePlan(store: Store, userId: string, id: string): Promise<void> {
  await store
    .deleteFrom('study_plans')
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .execute();
}

export async function readDailyLimit(store: Store, userId: string): Promise<number> {
  const row = await store
    .selectFrom('study_settings')
    .select('daily_limit')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row?.daily_limit ?? USUAL_DAILY_LIMIT;
}

export async function writeDailyLimit(store: Store, userId: string, limit: number): Promise<void> {
  await store
    .insertInto('study_settings')
    .values({ user_id: userId, daily_limit: limit })
    .onConflict((row) => row.column('user_id').doUpdateSet({ daily_limit: limit }))
    .execute();
}
