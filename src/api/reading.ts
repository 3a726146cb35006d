import type { View } from '#contract/week';
import { cachedQueries } from './cached';
import type { Http } from './http';

export function readingCalls(http: Http) {
  const cached = cachedQueries(http);
  return {
    standingQuery: (id: string) =>
      cached(['week', 'standing', id], '/courses/:id/standing', { params: { id } }),
    totalsQuery: () => cached(['week', 'grades'], '/grades', {}),
    gradebookQuery: (id: string) =>
      cached(['week', 'grades', id], '/courses/:id/grades', { params: { id } }),
    assignmentQuery: (id: string) =>
      cached(['assignments', id], '/assignments/:id', { params: { id } }),
    bookQuery: (id: string) => cached(['books', id], '/books/:id', { params: { id } }),
    chapterQuery: (id: string) => cached(['chapters', id], '/chapters/:id', { params: { id } }),
    reportView: (view: View) => http.post('/views', { body: view }),
  };
}
