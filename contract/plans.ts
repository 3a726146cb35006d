import { z } from 'zod';
import { named } from './common';
import { get, post } from './endpoint';
import { MAX_DAILY_LIMIT, MAX_PLAN_NAME_LENGTH } from './plan-rules';
import { coverage } from './scope';
import { timeZone } from './study';

const count = z.number().int();
const dailyLimit = count.min(1).max(MAX_DAILY_LIMIT);
/** Made on the device, so that saving a new plan twice makes one. */
const planId = z.string().regex(/^[\w-]{1,100}$/, 'use up to 100 letters, digits and hyphens');

const planTerms = z.object({
  /** The exam's day. The last load is on the day before. */
  date: z.iso.date(),
  coverage,
  dailyLimit,
});
export type PlanTerms = z.infer<typeof planTerms>;

const planDraft = planTerms.extend({
  name: z
    .string()
    .trim()
    .min(1)
    .max(MAX_PLAN_NAME_LENGTH)
    .regex(/^\P{Cc}*$/u, 'use one line of text'),
});
export type PlanDraft = z.infer<typeof planDraft>;

const forecast = named('Forecast', {
  /** Today is one of them. 0 on the exam's day. */
  daysLeft: count,
  /** The covered questions that can be practised now. */
  questions: count,
  /** Those of them whose last answer, in a quiz or in practice, was wrong. */
  missed: count,
  /** Those of them not practised since the plan began. */
  toCome: count,
  /** How many of those each day must take, whatever the limit. */
  perDay: count,
  /** How many will not have come round by the exam, at the plan's limit. */
  leftOut: count,
  /** What remains of today's load. */
  dueToday: count,
  /** From 0 to 1: FSRS's mean recall on the exam's day, with no more practice. */
  readiness: z.number().nullable(),
});
export type Forecast = z.infer<typeof forecast>;

const plan = planDraft
  .extend({
    _id: planId,
    /** Null once the exam's day has passed. */
    forecast: forecast.nullable(),
  })
  .meta({ id: 'Plan' });
export type Plan = z.infer<typeof plan>;

export const planEndpoints = {
  listPlans: get('student', '/study/plans', {
    summary: "The caller's exam plans, earliest first, each with how it stands today",
    query: z.object({ timeZone }),
    response: z.array(plan),
  }),
  previewPlan: post('student', '/study/plan-preview/:id', {
    summary: 'How a plan would stand if it were saved with these terms',
    params: z.object({ id: planId }),
    body: planTerms.extend({ timeZone }),
    response: forecast,
  }),
  savePlan: post('student', '/study/plans/:id', {
    summary: 'Make or change an exam plan; safe to repeat',
    params: z.object({ id: planId }),
    body: planDraft.extend({ timeZone }),
  }),
  deletePlan: post('student', '/study/plans/:id/delete', {
    summary: 'Delete an exam plan, keeping the practice; safe to repeat',
    params: z.object({ id: planId }),
  }),
  setDailyLimit: post('student', '/study/daily-limit', {
    summary: 'Set how many due questions a day brings while no plan is under way',
    body: z.object({ dailyLimit }),
  }),
};
