import { queryOptions } from '@tanstack/react-query';
import type { Category, Course, CoursePage, Quiz, Section } from '#contract/catalogue';
import type { Call, Http } from './http';

export function catalogueCalls(http: Http, platform: Http) {
  const one = <Reply>(collection: string, id: string) =>
    queryOptions({
      queryKey: [collection, id],
      queryFn: ({ signal }) =>
        http.get<Reply>(`/${collection}/${encodeURIComponent(id)}`, { signal }),
      meta: { keepOffline: true },
    });
  const list = <Item>(collection: string, query: Call['query']) =>
    queryOptions({
      queryKey: [collection, query],
      queryFn: ({ signal }) => http.get<Item[]>(`/${collection}`, { query, signal }),
      meta: { keepOffline: true },
    });

  return {
    categoriesQuery: (parent?: string) => list<Category>('categories', { parent }),
    categoryQuery: (id: string) => one<Category>('categories', id),
    coursesQuery: (category: string) => list<Course>('courses', { category }),
    courseQuery: (id: string) => one<Course>('courses', id),
    sectionsQuery: (course: string) => list<Section>('sections', { course }),
    pageQuery: (id: string) => one<CoursePage>('pages', id),
    quizQuery: (id: string) => one<Quiz>('quizzes', id),
    enrol: (courseId: string, key?: string) =>
      platform.post(`/enrol/${encodeURIComponent(courseId)}`, { body: key ? { key } : undefined }),
  };
}
