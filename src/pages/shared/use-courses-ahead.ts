import { useQueries } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Course } from '#contract/catalogue';
import { addViewed, readViewed } from '../../storage/page-state';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { paths } from '../../domain/paths';
import { usePagesAhead } from '../shell/pages-ahead';

/** Each costs the platform a call, whether or not the student goes there. */
const MAX_COURSES = 3;

export function useNoteCourseOpened(courseId: string): void {
  const userId = useStudent().user._id;
  useEffect(() => addViewed(userId, paths.course(courseId)), [userId, courseId]);
}

/** Fetches and draws those of these courses that the student opened last, so that a tap waits for nothing. */
export function useCoursesAhead(courses: Course[] = []): void {
  const { api } = useRuntime();
  const userId = useStudent().user._id;
  const [viewed] = useState(() => readViewed(userId));
  const ids = courses
    .filter(({ enrolled }) => enrolled)
    .map(({ _id }) => ({ _id, recency: viewed.indexOf(paths.course(_id)) }))
    .filter(({ recency }) => recency >= 0)
    .sort((a, b) => b.recency - a.recency)
    .slice(0, MAX_COURSES)
    .map(({ _id }) => _id);
  const once = { refetchOnWindowFocus: false };
  const about = useQueries({ queries: ids.map((id) => ({ ...api.courseQuery(id), ...once })) });
  const sections = useQueries({
    queries: ids.map((id) => ({ ...api.sectionsQuery(id), ...once })),
  });
  usePagesAhead(ids.filter((_, at) => about[at]?.data && sections[at]?.data).map(paths.course));
}
