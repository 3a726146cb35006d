import { cachedQueries } from './cached';
import type { Http } from './http';

export function catalogueCalls(http: Http) {
  const cached = cachedQueries(http);
  return {
    categoriesQuery: (parent?: string) =>
      cached(['categories', { parent }], '/categories', { query: { parent } }),
    categoryQuery: (id: string) =>
      cached(['categories', id], '/categories/:id', { params: { id } }),
    coursesQuery: (category: string) =>
      cached(['courses', { category }], '/courses', { query: { category } }),
    courseQuery: (id: string) => cached(['courses', id], '/courses/:id', { params: { id } }),
    sectionsQuery: (course: string) =>
      cached(['sections', { course }], '/sections', { query: { course } }),
    pageQuery: (id: string) => cached(['pages', id], '/pages/:id', { params: { id } }),
    quizQuery: (id: string) => cached(['quizzes', id], '/quizzes/:id', { params: { id } }),
    enrol: (id: string, key?: string) =>
      http.post('/moodle/enrol/:id', { params: { id }, body: key ? { key } : undefined }),
  };
}
