import { useEffect } from 'react';
import { mayBeCached } from '../../api/attempts';
import { keepLeftView } from './left-view';
import { useRuntime, useStudent } from '../../hooks/use-runtime';

/** Has the questions on screen stored when the tab is left, if the device may keep the attempt. */
export function useLeftView(attemptId: string): void {
  const { api, queryClient } = useRuntime();
  const { user, answerSync } = useStudent();
  const userId = user._id;
  useEffect(
    () =>
      keepLeftView(() => {
        const attempt = queryClient.getQueryData(api.attemptQuery(attemptId).queryKey);
        const answers = answerSync.getSnapshot().context;
        return attempt && mayBeCached(attempt) ? { userId, attempt, answers } : undefined;
      }),
    [api, queryClient, answerSync, userId, attemptId],
  );
}
