import { infiniteQueryOptions } from '@tanstack/react-query';
import type { Http } from './http';

const paged = {
  initialPageParam: 0,
  getNextPageParam: ({ hasMore }: { hasMore: boolean }, pages: unknown[]) =>
    hasMore ? pages.length : null,
  meta: { keepOffline: true },
};

/** Apart from the other calls, so that they load with their pages. */
export function forumCalls(http: Http) {
  return {
    forumQuery: (id: string) =>
      infiniteQueryOptions({
        queryKey: ['forums', id],
        queryFn: ({ pageParam: page, signal }) =>
          http.get('/forums/:id', { params: { id }, query: { page }, signal }),
        ...paged,
      }),
    threadQuery: (id: string) =>
      infiniteQueryOptions({
        queryKey: ['threads', id],
        queryFn: ({ pageParam: page, signal }) =>
          http.get('/threads/:id', { params: { id }, query: { page }, signal }),
        ...paged,
      }),
  };
}
