import { useMutation } from '@tanstack/react-query';
import { refresh } from '../../api/refresh';
import { studyPaths } from '../../domain/study/filter';
import { useErrorNotice } from '../../hooks/use-error-notice';
import { forgetSession } from '../../storage/practice-sessions';
import { useStudy } from './use-study';

/** A change to a plan or to the daily limit, after which each day's questions are other ones. */
export function useChangeLoad<Change>(
  mutationFn: (change: Change) => Promise<unknown>,
  describeFailure: (reason: string) => string,
) {
  const { queryClient, userId } = useStudy();
  return useMutation({
    mutationFn,
    // Or Due today would resume the queue from before.
    onSuccess: () => forgetSession(userId, studyPaths.due),
    onError: useErrorNotice(describeFailure),
    // After a failure too: only the reply may have been lost.
    onSettled() {
      for (const name of ['due', 'offline']) refresh(queryClient, { queryKey: ['study', name] });
    },
  });
}
