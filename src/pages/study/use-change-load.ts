import { useMutation } from '@tanstack/react-query';
import { refresh } from '../../api/refresh';
import { toFailure } from '../../domain/failure';
import { studyPaths } from '../../domain/study/filter';
import { messages } from '../../messages';
import { forgetSession } from '../../storage/practice-sessions';
import { useStudy } from './use-study';

/** A change to a plan or to the daily limit, after which each day's questions are other ones. */
export function useChangeLoad<Change>(
  mutationFn: (change: Change) => Promise<unknown>,
  describeFailure: (reason: string) => string,
) {
  const { queryClient, notify, userId } = useStudy();
  return useMutation({
    mutationFn,
    // Or Due today would resume the queue from before.
    onSuccess: () => forgetSession(userId, studyPaths.due),
    onError(error) {
      notify({ type: 'error', text: describeFailure(messages.errors.reason(toFailure(error))) });
    },
    // After a failure too: only the reply may have been lost.
    onSettled() {
      for (const name of ['due', 'offline']) refresh(queryClient, { queryKey: ['study', name] });
    },
  });
}
