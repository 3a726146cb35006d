import { MAX_SEARCH_LENGTH } from '#contract/constants';
import type { StudyFilter } from '#contract/study';
import { paths } from '../paths';

export const KINDS = ['wrong', 'flagged', 'noted'] as const;

/** A filter lives in the address, so that it survives a reload and the way back. */
export function readFilter(params: URLSearchParams): StudyFilter {
  const text = (name: string) => params.get(name) || undefined;
  return {
    course: text('course'),
    quiz: text('quiz'),
    attempt: text('attempt'),
    only: KINDS.find((kind) => kind === params.get('only')),
    search: text('search')?.slice(0, MAX_SEARCH_LENGTH),
  };
}

export function toParams(fields: Record<string, string | number | undefined>): URLSearchParams {
  const given = Object.entries(fields).filter(([, value]) => value);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

export const studyPaths = {
  questions: paths.study,
  due: `${paths.study}/due`,
  progress: `${paths.study}/progress`,
  question: (id: string, filter: StudyFilter = {}) =>
    withQuery(`${paths.study}/questions/${encodeURIComponent(id)}`, filter),
  filtered: (filter: StudyFilter) => withQuery(paths.study, filter),
  practice: (filter: StudyFilter, count?: number) =>
    withQuery(`${paths.study}/practice`, { ...filter, count }),
};

function withQuery(path: string, fields: Parameters<typeof toParams>[0]): string {
  const query = toParams(fields).toString();
  return query ? `${path}?${query}` : path;
}
