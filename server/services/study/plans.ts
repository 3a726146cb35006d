import { MAX_PLAN_DAYS, MAX_PLANS } from '#contract/plan-rules';
import type { Forecast, Plan, PlanDraft, PlanTerms } from '#contract/plans';
import type { Coverage } from '#contract/scope';
import { AppError } from '../../errors';
import type { Store } from '../../store/store';
import { readPlans, removePlan, writePlan, type PlanRow } from '../../store/study/plans';
import { lockUser } from '../../store/study/snapshots';
import type { Caller } from '../sessions';
import { readCohorts } from './memory';
import { planDay, type PlanDays } from './plan-day';
import { dateOfDay, dayOfDate, localDay } from './schedule';

export interface StoredPlan extends PlanDays {
  coverage: Coverage;
}

export function toStoredPlan(row: PlanRow): StoredPlan {
  return {
    coverage: JSON.parse(row.coverage) as Coverage,
    firstDay: row.first_day,
    examDay: row.exam_day,
    dailyLimit: row.daily_limit,
  };
}

/** A change keeps what has come round. A new date after the exam, as for a resit, begins again. */
function applyTerms({ date, coverage, dailyLimit }: PlanTerms, today: number, before?: PlanRow) {
  const examDay = dayOfDate(date);
  if (examDay <= today || examDay > today + MAX_PLAN_DAYS) {
    const userMessage = `date: expected a day from tomorrow to ${MAX_PLAN_DAYS} days ahead.`;
    throw new AppError('invalid_request', { userMessage });
  }
  const firstDay = before && before.exam_day > today ? before.first_day : today;
  return { coverage, dailyLimit, firstDay, examDay } satisfies StoredPlan;
}

export function createPlans(store: Store) {
  async function forecast(caller: Caller, plan: StoredPlan, timeZone: string, today: number) {
    return planDay(plan, await readCohorts(store, caller, plan.coverage, timeZone), today).forecast;
  }

  return {
    async list(caller: Caller, timeZone: string): Promise<Plan[]> {
      const today = localDay(Date.now(), timeZone);
      const plans: Plan[] = [];
      for (const row of await readPlans(store, caller.userId)) {
        const plan = toStoredPlan(row);
        plans.push({
          _id: row.id,
          name: row.name,
          date: dateOfDay(plan.examDay),
          coverage: plan.coverage,
          dailyLimit: plan.dailyLimit,
          forecast: plan.examDay < today ? null : await forecast(caller, plan, timeZone, today),
        });
      }
      return plans;
    },

    async preview(
      caller: Caller,
      id: string,
      terms: PlanTerms,
      timeZone: string,
    ): Promise<Forecast> {
      const today = localDay(Date.now(), timeZone);
      const before = (await readPlans(store, caller.userId)).find((row) => row.id === id);
      return forecast(caller, applyTerms(terms, today, before), timeZone, today);
    },

    async save({ userId }: Caller, id: string, draft: PlanDraft, timeZone: string): Promise<void> {
      await store.transaction().execute(async (db) => {
        await lockUser(db, userId);
        const rows = await readPlans(db, userId);
        const before = rows.find((row) => row.id === id);
        if (!before && rows.length >= MAX_PLANS) throw new AppError('too_many_plans');
        const plan = applyTerms(draft, localDay(Date.now(), timeZone), before);
        await writePlan(db, {
          user_id: userId,
          id,
          name: draft.name,
          coverage: JSON.stringify(plan.coverage),
          first_day: plan.firstDay,
          exam_day: plan.examDay,
          daily_limit: plan.dailyLimit,
        });
      });
    },

    remove: ({ userId }: Caller, id: string) => removePlan(store, userId, id),
  };
}
