import { useEffect } from 'react';
import { setAside } from '../../storage/set-aside';
import { useRuntime, useStudent } from '../../hooks/use-runtime';

/** On seeing an open attempt, takes its quiz out of what Study has on this device. */
export function useHideFromStudy(quizId: string, hasOpenAttempt: boolean): void {
  const { queryClient } = useRuntime();
  const userId = useStudent().user._id;
  useEffect(() => {
    if (!hasOpenAttempt) return;
    setAside(userId, 'quizzes', [quizId]);
    queryClient.removeQueries({ queryKey: ['study'] });
  }, [queryClient, userId, quizId, hasOpenAttempt]);
}
