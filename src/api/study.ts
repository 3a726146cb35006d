import { queryOptions } from '@tanstack/react-query';
import type { StudyExport } from '#contract/exports';
import type { StudyScope } from '#contract/scope';
import type { ImportRequest, StudyFilter } from '#contract/study';
import type { OfflineQueue } from '../domain/study/offline-queue';
import type { Api } from './api';
import type { CallOptions } from './http';
import { planCalls } from './study-plans';

/** Before it gives any keys, the server asks the platform about each quiz in turn. */
const MANY_QUIZZES_MS = 5 * 60_000;

export type StudyApi = ReturnType<typeof studyCalls>;

/** Apart from `Api`, so that none of it loads with the login page. Every key starts with `study`. */
export function studyCalls({ http, fetchBlob }: Api) {
  const getQuestion = (id: string, call: CallOptions) =>
    http.get('/study/questions/:id', { ...call, params: { id } });
  const getDue = (timeZone: string, call: CallOptions) =>
    http.get('/study/due', { ...call, query: { timeZone } });

  return {
    ...planCalls(http),
    getQuestion,
    getDue,
    importReviews: (body: ImportRequest, signal: AbortSignal) =>
      http.post('/study/import', { body, signal, patienceMs: MANY_QUIZZES_MS }),
    drawScope: (scope: StudyScope, count: number, call: CallOptions) =>
      http.post('/study/scope/draw', { ...call, body: { scope, count } }),
    listPreviews: (questions: string[], call: CallOptions) =>
      http.post('/study/previews', { ...call, body: { questions } }),
    deleteAccount: (username: string) => http.post('/users/delete', { body: { username } }),
    fetchExport(wanted: StudyExport, signal: AbortSignal) {
      const call = { signal, patienceMs: MANY_QUIZZES_MS };
      return wanted.type === 'anki'
        ? fetchBlob('/study/anki', { ...call, query: wanted.filter })
        : fetchBlob('/users/data', call);
    },
    exportAddress: (body: StudyExport, signal: AbortSignal) =>
      http.post('/exports', { body, signal, patienceMs: MANY_QUIZZES_MS }),

    overviewQuery: () =>
      queryOptions({
        queryKey: ['study', 'overview'],
        queryFn: ({ signal }) => http.get('/study/overview', { signal }),
      }),

    pageQuery: (filter: StudyFilter, page: number) =>
      queryOptions({
        queryKey: ['study', 'questions', filter, page],
        queryFn: ({ signal }) =>
          http.get('/study/questions', { query: { ...filter, page }, signal }),
      }),

    dueQuery: (timeZone: string) =>
      queryOptions({
        queryKey: ['study', 'due', timeZone],
        queryFn: ({ signal }) => getDue(timeZone, { signal }),
        staleTime: 0,
      }),

    offlineQuery: (timeZone: string) =>
      queryOptions({
        queryKey: ['study', 'offline'],
        async queryFn(): Promise<OfflineQueue> {
          const askedAt = Date.now();
          const call = { query: { timeZone }, patienceMs: MANY_QUIZZES_MS };
          const questions = await http.get('/study/due/offline', call);
          return { askedAt, questions };
        },
        staleTime: MANY_QUIZZES_MS,
        gcTime: MANY_QUIZZES_MS,
        meta: { keepOffline: true },
      }),
  };
}
