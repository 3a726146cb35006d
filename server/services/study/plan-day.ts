import { dailyShare } from '#contract/plan-rules';
import type { Forecast } from '#contract/plans';
import { recallOn } from './schedule';

/** Days count from 1970, in the student's time zone. */
export interface Memory {
  stability: number;
  /** That of the last answer, in a quiz or in practice. */
  lastDay: number;
  dueDay: number;
  /** The last two days of practice, the later first. */
  practised: number[];
  /** The last answer was wrong. */
  isMissed?: boolean;
}

/** Questions that have one history, and so one memory. */
export interface Cohort extends Memory {
  ids: string[];
}

export interface PlanDays {
  firstDay: number;
  examDay: number;
  dailyLimit: number;
}

export interface PlanDay {
  /** What remains of the day's load, weakest first. */
  questions: string[];
  /** The covered questions that were practised on the day. */
  done: string[];
  forecast: Forecast;
}

const sizeOf = (cohorts: Cohort[]) => cohorts.reduce((sum, { ids }) => sum + ids.length, 0);

/**
 * A plan's load on a day up to the exam's. Nothing is laid out ahead: what has not come round is
 * shared among the days that are left, so a missed day, a new quiz or a moved exam needs no repair.
 * What has come round and is due again fills the rest of the limit.
 */
export function planDay(plan: PlanDays, cohorts: Cohort[], today: number): PlanDay {
  const { firstDay, examDay, dailyLimit } = plan;
  const daysLeft = examDay - today;
  const ranked = cohorts
    .map((cohort) => ({ ...cohort, recall: recallOn(examDay, cohort) }))
    .sort((a, b) => a.recall - b.recall || a.dueDay - b.dueDay);
  const isInPlan = (day = -1) => day >= firstDay;
  const isDone = ({ practised: [last = -1] }: Cohort) => last >= today;

  const waiting = ranked.filter(({ practised }) => !isInPlan(practised[0]));
  const done = ranked.filter(isDone);
  const firstsDone = sizeOf(done.filter(({ practised }) => !isInPlan(practised[1])));
  // The eve also takes what falls due on the exam's own day.
  const lastDueDay = daysLeft === 1 ? examDay : today;
  const dueAgain = ranked.filter(
    (cohort) => isInPlan(cohort.practised[0]) && !isDone(cohort) && cohort.dueDay <= lastDueDay,
  );

  // From the count at the start of the day, so that the load shrinks as it is done.
  const toCome = sizeOf(waiting);
  const perDay = daysLeft > 0 ? Math.ceil((toCome + firstsDone) / daysLeft) : 0;
  const limit = daysLeft > 0 ? dailyLimit : 0;
  const share = dailyShare(perDay, limit);
  const firsts = take(waiting, share - firstsDone);
  const repeats = take(dueAgain, limit - sizeOf(done) - firsts.length);
  const questions = [...firsts, ...repeats].sort((a, b) => a.recall - b.recall).map(({ id }) => id);

  const total = sizeOf(ranked);
  const expected = ranked.reduce((sum, { recall, ids }) => sum + recall * ids.length, 0);
  return {
    questions,
    done: done.flatMap(({ ids }) => ids),
    forecast: {
      daysLeft,
      questions: total,
      missed: sizeOf(ranked.filter(({ isMissed }) => isMissed)),
      toCome,
      perDay,
      leftOut: Math.max(0, toCome - firsts.length - limit * (daysLeft - 1)),
      dueToday: questions.length,
      readiness: total > 0 ? expected / total : null,
    },
  };
}

function take(cohorts: (Cohort & { recall: number })[], count: number) {
  const taken: { id: string; recall: number }[] = [];
  for (const { ids, recall } of cohorts) {
    if (taken.length >= count) break;
    // Sorted, so that every call and device is given the same ones.
    for (const id of ids.toSorted().slice(0, count - taken.length)) taken.push({ id, recall });
  }
  return taken;
}
