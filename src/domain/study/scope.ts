import { MAX_SCOPE_PARTS, MAX_SEARCH_LENGTH, QUESTION_STATUSES } from '#contract/constants';
import type { StudyScope } from '#contract/scope';

/** Names may repeat: `course=a&quiz=b&quiz=c&only=wrong&only=noted`. A filter's address reads too. */
export function readScope(params: URLSearchParams): StudyScope {
  const list = (name: string) =>
    [...new Set(params.getAll(name))].filter(Boolean).slice(0, MAX_SCOPE_PARTS);
  return {
    courses: list('course'),
    sections: list('section'),
    quizzes: list('quiz'),
    only: QUESTION_STATUSES.filter((status) => list('only').includes(status)),
    attempt: params.get('attempt') || undefined,
    search: params.get('search')?.slice(0, MAX_SEARCH_LENGTH) || undefined,
  };
}

/** `path` with a scope and any other fields, such as `count`, as its query. */
export function withScope(
  path: string,
  { courses, sections, quizzes, ...rest }: StudyScope,
  others: Record<string, string | number | undefined> = {},
): string {
  const fields = { course: courses, section: sections, quiz: quizzes, ...rest, ...others };
  const pairs = Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value ? [[name, value]] : [])),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs).toString()}` : path;
}
