import type { Store } from '../../store/store';
import { countDue, readCleared, readDue } from '../../store/study/due';
import { readDailyLimit, readPlans } from '../../store/study/plans';
import type { Caller } from '../sessions';
import { readCohorts } from './memory';
import { planDay, type Cohort } from './plan-day';
import { toStoredPlan, type StoredPlan } from './plans';
import { localDay } from './schedule';

/**
 * What a student is asked to do on a day: their plans' loads, the nearest exam's first, and then
 * other misses in the room that is left. While plans are under way, their limits together stand in
 * for the student's own.
 */
export async function readDayLoads(store: Store, caller: Caller, timeZone: string) {
  const { userId } = caller;
  const { apiLevel = 0 } = caller.account;
  const today = localDay(Date.now(), timeZone);
  const dailyLimit = await readDailyLimit(store, userId);
  const plans: (StoredPlan & { cohorts: Cohort[] })[] = [];
  for (const plan of (await readPlans(store, userId)).map(toStoredPlan)) {
    if (plan.examDay <= today) continue;
    plans.push({ ...plan, cohorts: await readCohorts(store, caller, plan.coverage, timeZone) });
  }

  /** `without` is for a later day's load, should these have been answered by then. */
  async function loadOn(day: number, without: string[] = []) {
    const gone = new Set(without);
    const underWay = plans.filter(({ examDay }) => examDay > day);
    const days = underWay.map((plan) => planDay(plan, leaveOut(plan.cohorts, gone), day));
    const planned = [...new Set(days.flatMap(({ questions }) => questions))];
    const cleared = await readCleared(store, userId, day);
    const done = new Set([...cleared, ...days.flatMap((one) => one.done)]);

    const limit = underWay.reduce((sum, plan) => sum + plan.dailyLimit, 0) || dailyLimit;
    const room = Math.max(0, limit - planned.length - done.size);
    const selection = { lastDay: day, apiLevel, except: underWay.map((plan) => plan.coverage) };
    const due = room > 0 ? await readDue(store, userId, selection, room + gone.size) : [];
    const others = due.filter((id) => !gone.has(id)).slice(0, room);
    const isFull = others.length === room;
    return {
      questions: [...planned, ...others],
      planned: underWay.length > 0 ? planned.length : undefined,
      countHeldBack: async () =>
        isFull ? Math.max(0, (await countDue(store, userId, selection)) - room) : 0,
    };
  }

  return { today, dailyLimit, loadOn };
}

function leaveOut(cohorts: Cohort[], gone: Set<string>): Cohort[] {
  if (gone.size === 0) return cohorts;
  return cohorts.map((cohort) => ({ ...cohort, ids: cohort.ids.filter((id) => !gone.has(id)) }));
}
