import {
  MAX_DAILY_LIMIT,
  MAX_PLAN_DAYS,
  MAX_PLAN_NAME_LENGTH,
  USUAL_DAILY_LIMIT,
} from '#contract/plan-rules';
import type { Plan, PlanTerms } from '#contract/plans';
import type { Coverage } from '#contract/scope';
import type { AgendaItem } from '#contract/week';
import { daysFrom, readDay, writeDay } from '../days';
import { readCount } from './count';
import { namesNothing } from './coverage';
import { readScope, withScope } from './scope';

/** A plan as it is typed. */
export interface PlanFields {
  name: string;
  date: string;
  limit: string;
  coverage: Coverage;
}

/** The address has `limit` once the form has been touched, and then has all of it. */
export function readPlanFields(
  params: URLSearchParams,
  plan?: Plan,
  usualLimit = USUAL_DAILY_LIMIT,
): PlanFields {
  if (plan && !params.has('limit')) return { ...plan, limit: String(plan.dailyLimit) };
  const { courses, sections, quizzes } = readScope(params);
  return {
    name: params.get('name') ?? '',
    date: params.get('date') ?? '',
    limit: params.get('limit')?.trim() ?? String(usualLimit),
    coverage: { courses, sections, quizzes },
  };
}

export function writePlanFields({ name, date, limit, coverage }: PlanFields): string {
  return withScope('', coverage, { name, date, limit: limit || ' ' });
}

/** Negative once the day has passed. */
export function daysUntil(date: string, now: number): number {
  return daysFrom(now, readDay(date) ?? 0);
}

export function isExamDate(date: string, now: number): boolean {
  const days = daysUntil(date, now);
  return days >= 1 && days <= MAX_PLAN_DAYS;
}

/** Undefined until both the date and the limit will do. */
export function termsOf({ date, limit, coverage }: PlanFields, now: number): PlanTerms | undefined {
  const dailyLimit = readCount(limit, MAX_DAILY_LIMIT);
  return dailyLimit && isExamDate(date, now) ? { date, dailyLimit, coverage } : undefined;
}

/** What in the agenda is still ahead, and so could be an exam. */
export function examsIn(agenda: AgendaItem[], now: number): AgendaItem[] {
  return agenda.filter(({ at, status }) => status !== 'done' && isExamDate(writeDay(at), now));
}

/** Its course is what it covers, unless the student has ticked something of their own. */
export function withExam(fields: PlanFields, exam: AgendaItem, before?: AgendaItem): PlanFields {
  const { courses = [], ...parts } = fields.coverage;
  const isOwn = !namesNothing({ ...parts, courses: courses.filter((id) => id !== before?.course) });
  return {
    ...fields,
    name: exam.name.slice(0, MAX_PLAN_NAME_LENGTH),
    date: writeDay(exam.at),
    coverage: isOwn ? fields.coverage : { courses: exam.course === null ? [] : [exam.course] },
  };
}
