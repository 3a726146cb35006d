import { queryOptions } from '@tanstack/react-query';
import type { Api } from '../api';

export const announcementListQuery = ({ http }: Api) =>
  queryOptions({
    queryKey: ['admin', 'announcements'],
    queryFn: ({ signal }) => http.get('/admin/announcements', { signal }),
    staleTime: 0,
  });

export const courseChoicesQuery = ({ http }: Api, search = '') =>
  queryOptions({
    queryKey: ['admin', 'course-choices', search],
    queryFn: ({ signal }) => http.get('/admin/course-choices', { query: { search }, signal }),
    staleTime: 0,
  });
