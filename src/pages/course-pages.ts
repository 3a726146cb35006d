import type { QueryKey } from '@tanstack/react-query';
import { matchPath } from 'react-router-dom';
import type { Api } from '../api/api';
import { paths } from '../domain/paths';
import type { Tools } from '../effects/tools';
import { lazyPage, type LazyPage } from './lazy-page';
import { readingPages } from './reading-pages';

export interface CoursePage extends LazyPage {
  path: string;
  /** The calls that the page will make. */
  queries: (api: Api, id: string) => { queryKey: QueryKey }[];
}

/** Safari's IndexedDB sometimes never answers. */
const STORAGE_PATIENCE_MS = 500;

/** The bar around every page but the login page. */
export const navigation = lazyPage(() => import('./shell/navigation'));

/** The way from the first page to a question, in the order that a student walks it. */
export const coursePages: CoursePage[] = [
  {
    path: paths.categories,
    ...lazyPage(() => import('./home/home-page')),
    queries: (api) => [api.homeQuery(), api.categoriesQuery()],
  },
  {
    path: '/categories/:id',
    ...lazyPage(() => import('./category-page')),
    queries: (api, id) => [api.categoryQuery(id), api.categoriesQuery(id), api.coursesQuery(id)],
  },
  {
    path: '/courses/:id',
    ...lazyPage(() => import('./course/course-page')),
    queries: (api, id) => [api.courseQuery(id), api.sectionsQuery(id), api.standingQuery(id)],
  },
  {
    path: '/quizzes/:id',
    ...lazyPage(() => import('./quiz-page')),
    queries: (api, id) => [api.quizQuery(id), api.attemptsQuery(id)],
  },
  {
    path: '/attempts/:id',
    ...lazyPage(() => import('./attempt/attempt-page')),
    queries: (api, id) => [api.attemptQuery(id)],
  },
  {
    path: paths.agenda,
    ...lazyPage(() => import('./home/agenda-page')),
    queries: (api) => [api.agendaQuery()],
  },
  {
    path: paths.news,
    ...lazyPage(() => import('./home/news-page')),
    queries: (api) => [api.newsQuery(), api.noticesQuery()],
  },
];

/** A failure is left for the page itself to meet. */
async function fetchCode(...parts: LazyPage[]): Promise<void> {
  await Promise.allSettled(parts.map(({ load }) => load()));
}

/**
 * Fetches a page's code, its data and what the device has cached side by side, ahead of its being
 * drawn. Resolves once the code and the cached data are there, so that the page is drawn once.
 */
export async function fetchAhead(
  { api, queryClient, deviceCache }: Tools,
  path: string,
): Promise<void> {
  const [pathname = ''] = path.split('?');
  const wanted = pathname === '/' || pathname === paths.home ? paths.categories : pathname;
  const page = [...coursePages, ...readingPages].find((one) => matchPath(one.path, wanted));
  const id = page && matchPath(page.path, wanted)?.params.id;
  const restored = (page?.queries(api, decodeId(id)) ?? []).map((query) => {
    queryClient.query(query).catch(() => undefined);
    return deviceCache.restore(query.queryKey);
  });
  const waited = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  await fetchCode(navigation, ...(page ? [page] : []));
  await Promise.race([Promise.all(restored), waited]);
}

export function fetchFirstPageCode(): Promise<void> {
  return fetchCode(navigation, ...coursePages.slice(0, 1));
}

/** One page at a time, so that the page in view keeps most of a slow connection. */
export async function fetchCodeAhead(): Promise<void> {
  for (const page of coursePages) await fetchCode(page);
}

function decodeId(id = ''): string {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}
