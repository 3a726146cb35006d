import { matchPath } from 'react-router-dom';
import { paths } from '../domain/paths';
import type { Tools } from './effects/tools';
import { lazyPage, type LazyPage } from './lazy-page';

interface CoursePage extends LazyPage {
  path: string;
  /** Starts the calls that the page will make. */
  fetchData: (tools: Tools, id: string) => Promise<unknown>[];
}

/** The way from the first page to a question, in the order that a student walks it. */
export const coursePages: CoursePage[] = [
  {
    path: paths.categories,
    ...lazyPage(() => import('../pages/categories-page')),
    fetchData: ({ api, queryClient }) => [queryClient.query(api.categoriesQuery())],
  },
  {
    path: '/categories/:id',
    ...lazyPage(() => import('../pages/category-page')),
    fetchData: ({ api, queryClient }, id) => [
      queryClient.query(api.categoryQuery(id)),
      queryClient.query(api.categoriesQuery(id)),
      queryClient.query(api.coursesQuery(id)),
    ],
  },
  {
    path: '/courses/:id',
    ...lazyPage(() => import('../pages/course/course-page')),
    fetchData: ({ api, queryClient }, id) => [
      queryClient.query(api.courseQuery(id)),
      queryClient.query(api.sectionsQuery(id)),
    ],
  },
  {
    path: '/quizzes/:id',
    ...lazyPage(() => import('../pages/quiz-page')),
    fetchData: ({ api, queryClient }, id) => [
      queryClient.query(api.quizQuery(id)),
      queryClient.query(api.attemptsQuery(id)),
    ],
  },
  {
    path: '/attempts/:id',
    ...lazyPage(() => import('../pages/attempt/attempt-page')),
    fetchData: ({ api, queryClient }, id) => [queryClient.query(api.attemptQuery(id))],
  },
];

/**
 * Fetches a page's code and data side by side, ahead of its being drawn. Resolves once the code is
 * there. A failure is left for the page itself to meet.
 */
export async function fetchAhead(tools: Tools, path: string): Promise<void> {
  const wanted = path === '/' || path === paths.home ? paths.categories : path;
  for (const page of coursePages) {
    const match = matchPath(page.path, wanted);
    if (!match) continue;
    void Promise.allSettled(page.fetchData(tools, decodeId(match.params.id)));
    await page.load().catch(() => undefined);
  }
}

/** One page at a time, so that the page in view keeps most of a slow connection. */
export async function fetchCodeAhead(): Promise<void> {
  for (const page of coursePages) await page.load().catch(() => undefined);
}

function decodeId(id = ''): string {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}
