import { queryOptions } from '@tanstack/react-query';
import type { Language } from '#contract/explanations';
import type { EssayMark, EssayState, KeyCorrection, RegradeOrder } from '#contract/grading';
import type { ReportClosing, ReportState } from '#contract/reports';
import type { Api } from '../api';
import { toDataUri } from '../files';

/** A whole class is read, or Moodle is asked about each reported quiz in turn. */
const patienceMs = 2 * 60_000;
/** Read afresh on each visit, and never under the hands of someone who is editing it. */
const perVisit = { staleTime: Infinity, gcTime: 0 };

export type GradingApi = ReturnType<typeof gradingCalls>;

/** Every key but a picture's starts with `grading`. Nothing here is kept on the device. */
export function gradingCalls({ http, fetchBlob }: Api) {
  const previewRegrade = (id: string, withReworded: boolean, signal: AbortSignal) => {
    const query = { reworded: withReworded ? 'true' : 'false' } as const;
    return http.get('/admin/regrades/:id', { params: { id }, query, signal, patienceMs });
  };

  return {
    previewRegrade,
    regrade: (id: string, body: RegradeOrder) =>
      http.post('/admin/regrades/:id', { params: { id }, body, patienceMs }),
    correctKey: (id: string, body: KeyCorrection) =>
      http.post('/admin/keys/:id', { params: { id }, body, patienceMs }),
    closeReports: (id: string, body: ReportClosing) =>
      http.post('/admin/reports/close/:id', { params: { id }, body, patienceMs }),
    markEssays: (id: string, marks: EssayMark[]) =>
      http.post('/admin/essays/:id', { params: { id }, body: { marks }, patienceMs }),
    workbookAddress: (id: string, language: Language, signal: AbortSignal) =>
      http.post('/admin/workbook/:id', { params: { id }, body: { language }, signal, patienceMs }),

    reportsQuery: (state: ReportState, question?: string) =>
      queryOptions({
        queryKey: ['grading', 'reports', state, question],
        queryFn: ({ signal }) =>
          http.get('/admin/reports', { query: { state, question }, signal, patienceMs }),
        ...perVisit,
      }),

    quizzesQuery: () =>
      queryOptions({
        queryKey: ['grading', 'quizzes'],
        queryFn: ({ signal }) => http.get('/admin/results', { signal, patienceMs }),
        staleTime: 0,
      }),

    resultsQuery: (id: string) =>
      queryOptions({
        queryKey: ['grading', 'results', id],
        queryFn: ({ signal }) =>
          http.get('/admin/results/:id', { params: { id }, signal, patienceMs }),
        staleTime: 0,
      }),

    previewQuery: (id: string) =>
      queryOptions({
        queryKey: ['grading', 'preview', id],
        queryFn: ({ signal }) => previewRegrade(id, false, signal),
        ...perVisit,
      }),

    keyQuery: (id: string, question: string) =>
      queryOptions({
        queryKey: ['grading', 'key', id, question],
        queryFn: ({ signal }) =>
          http.get('/admin/keys/:id', { params: { id }, query: { question }, signal }),
        ...perVisit,
      }),

    essaysQuery: (id: string, state: EssayState, page: number) =>
      queryOptions({
        queryKey: ['grading', 'essays', id, state, page],
        queryFn: ({ signal }) =>
          http.get('/admin/essays/:id', {
            params: { id },
            query: { state, page },
            signal,
            patienceMs,
          }),
        ...perVisit,
      }),

    pictureQuery: (ref: string) =>
      queryOptions({
        queryKey: ['any-picture', ref],
        queryFn: async () => toDataUri(await fetchBlob('/admin/pictures', { query: { ref } })),
        staleTime: Infinity,
      }),
  };
}
