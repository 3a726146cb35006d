import { queryOptions } from '@tanstack/react-query';
import type { PlanDraft, PlanTerms } from '#contract/plans';
import type { StudyScope } from '#contract/scope';
import type { Http } from './http';

/** The server may read each course's page from the platform first. */
const MANY_COURSES_MS = 60_000;
/** They follow every answer, note and flag, and are cheap to ask for. */
const ALWAYS_ASK = { staleTime: 0 };

/** Part of `studyCalls`. What changes with the day's queue is kept under its key, `due`. */
export function planCalls(http: Http) {
  return {
    savePlan: (id: string, draft: PlanDraft, timeZone: string) =>
      http.post('/study/plans/:id', { params: { id }, body: { ...draft, timeZone } }),
    deletePlan: (id: string) => http.post('/study/plans/:id/delete', { params: { id } }),
    setDailyLimit: (dailyLimit: number) =>
      http.post('/study/daily-limit', { body: { dailyLimit } }),

    /** Kept apart, as a session's may come from the saved courses and a plan needs them all. */
    outlineQuery: (use: 'session' | 'plan') =>
      queryOptions({
        queryKey: ['study', 'overview', 'outline', use],
        queryFn: ({ signal }) =>
          http.get('/study/outline', { signal, patienceMs: MANY_COURSES_MS }),
        ...ALWAYS_ASK,
      }),

    countQuery: (scope: StudyScope) =>
      queryOptions({
        queryKey: ['study', 'questions', 'count', scope],
        queryFn: ({ signal }) => http.post('/study/scope/count', { body: { scope }, signal }),
        ...ALWAYS_ASK,
      }),

    plansQuery: (timeZone: string) =>
      queryOptions({
        queryKey: ['study', 'due', 'plans', timeZone],
        queryFn: ({ signal }) => http.get('/study/plans', { query: { timeZone }, signal }),
        ...ALWAYS_ASK,
        meta: { keepOffline: true },
      }),

    previewQuery: (id: string, terms: PlanTerms, timeZone: string) =>
      queryOptions({
        queryKey: ['study', 'due', 'preview', id, terms, timeZone],
        queryFn: ({ signal }) =>
          http.post('/study/plan-preview/:id', {
            params: { id },
            body: { ...terms, timeZone },
            signal,
          }),
        ...ALWAYS_ASK,
      }),

    examDatesQuery: (from: number, to: number) =>
      queryOptions({
        queryKey: ['study', 'agenda', from],
        queryFn: ({ signal }) => http.get('/agenda', { query: { from, to }, signal }),
        ...ALWAYS_ASK,
      }),
  };
}
