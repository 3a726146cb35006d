import { paths } from '../domain/paths';
import type { CoursePage } from './course-pages';
import { lazyPage } from './lazy-page';

const none = () => [];

/** What a course leads to, besides its quizzes. Their code is fetched once a link is touched. */
export const readingPages: CoursePage[] = [
  {
    path: paths.grades,
    ...lazyPage(() => import('./grades/totals-page')),
    queries: (api) => [api.totalsQuery()],
  },
  {
    path: '/grades/:id',
    ...lazyPage(() => import('./grades/gradebook-page')),
    queries: (api, id) => [api.gradebookQuery(id)],
  },
  {
    path: '/assignments/:id',
    ...lazyPage(() => import('./reading/assignment-page')),
    queries: (api, id) => [api.assignmentQuery(id)],
  },
  {
    path: '/books/:id',
    ...lazyPage(() => import('./reading/book-page')),
    queries: (api, id) => [api.bookQuery(id)],
  },
  { path: '/forums/:id', ...lazyPage(() => import('./reading/forum-page')), queries: none },
  { path: '/threads/:id', ...lazyPage(() => import('./reading/thread-page')), queries: none },
  // Fetching a page counts as reading it, and a finger on its link may only be scrolling.
  { path: '/pages/:id', ...lazyPage(() => import('./reading/text-page')), queries: none },
];
