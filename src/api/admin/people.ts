import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { PEOPLE_PAGE_SIZE } from '#contract/constants';
import type { PeopleQuery } from '#contract/people';
import type { Api } from '../api';

export const peopleQuery = ({ http }: Api, filter: Omit<PeopleQuery, 'page'>) =>
  infiniteQueryOptions({
    queryKey: ['admin', 'people', filter],
    queryFn: ({ signal, pageParam: page }) =>
      http.get('/admin/people', { query: { ...filter, page }, signal }),
    initialPageParam: 0,
    getNextPageParam: ({ total }, { length }) =>
      length * PEOPLE_PAGE_SIZE < total ? length : null,
    staleTime: 0,
  });

/** Only whether there is one, so that no password stays in the cache. */
export const hasClassListQuery = ({ http }: Api) =>
  queryOptions({
    queryKey: ['admin', 'class-list'],
    queryFn: async ({ signal }) => (await http.get('/admin/class-list', { signal })).list !== null,
    gcTime: 0,
  });

export const joinLinksQuery = ({ http }: Api) =>
  queryOptions({
    queryKey: ['admin', 'join-links'],
    queryFn: ({ signal }) => http.get('/admin/join-links', { signal }),
    staleTime: 0,
  });
