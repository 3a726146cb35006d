import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import type { OfflineQueue } from '../../domain/study/offline-queue';
import { savedCoursesOf } from '../../effects/offline/saved-courses';
import { readDueOffline } from '../../effects/study/offline-queue';
import { readIndexes } from '../../effects/study/saved-questions';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { useStudy } from './use-study';

const READ_EACH_TIME = { staleTime: 0, gcTime: 0, placeholderData: keepPreviousData };

/** How many due questions this device can ask with no network. Undefined if it cannot tell. */
export function useDueOffline(copy: OfflineQueue | undefined): number | undefined {
  const tools = useStudy();
  const unsent = useSelector(useStudent().reviewSync, ({ context }) => context.unsent.length);
  const { data } = useQuery({
    ...READ_EACH_TIME,
    queryKey: ['study', 'due', 'onDevice', copy?.askedAt, unsent],
    queryFn: () => readDueOffline(tools),
  });
  return data?.length;
}

/** The saved courses that have questions. Once an import has ended, their copies take on its news. */
export function useSavedCourses(isImporting: boolean) {
  const runtime = useRuntime();
  const tools = useStudy();
  useEffect(() => {
    if (!isImporting) savedCoursesOf(runtime, tools.userId).send({ type: 'list.shown' });
  }, [runtime, tools, isImporting]);
  const { data = [] } = useQuery({
    ...READ_EACH_TIME,
    queryKey: ['study', 'savedCourses'],
    queryFn: async () =>
      (await readIndexes(tools))
        .filter(({ questions }) => questions.length > 0)
        .map(({ course, courseName }) => ({ course, courseName })),
  });
  return data;
}
