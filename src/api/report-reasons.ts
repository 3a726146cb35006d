import { queryOptions } from '@tanstack/react-query';
import type { Api } from './api';

export function reasonCalls({ http }: Api, id: string) {
  const params = { id };
  return {
    sendReason: (reason: string) => http.post('/reports/reason/:id', { params, body: { reason } }),
    reasonQuery: () =>
      queryOptions({
        queryKey: ['report-reason', id],
        queryFn: ({ signal }) => http.get('/reports/reason/:id', { params, signal }),
        gcTime: 0,
      }),
  };
}
