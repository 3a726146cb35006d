import { queryOptions } from '@tanstack/react-query';
import type { Api } from '../api';

/** Moodle is asked about up to fifty quizzes, one after another. */
const PATIENCE_MS = 3 * 60_000;

/** Checked at each visit, but not at each return to the tab. */
const EACH_VISIT = { gcTime: 0, refetchOnWindowFocus: false };

export function statusCalls({ http }: Api) {
  const call = { patienceMs: PATIENCE_MS };
  return {
    platformQuery: queryOptions({
      queryKey: ['admin', 'status', 'platform'],
      queryFn: ({ signal }) => http.get('/admin/status/platform', { ...call, signal }),
      ...EACH_VISIT,
    }),
    telegramQuery: queryOptions({
      queryKey: ['admin', 'status', 'telegram'],
      queryFn: ({ signal }) => http.get('/admin/status/telegram', { ...call, signal }),
      ...EACH_VISIT,
    }),
    explainerQuery: queryOptions({
      queryKey: ['admin', 'status', 'explainer'],
      queryFn: ({ signal }) => http.get('/admin/status/explainer', { signal }),
      ...EACH_VISIT,
    }),
    tryExplainer: () => http.post('/admin/status/explainer', call),
  };
}
