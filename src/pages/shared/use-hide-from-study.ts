import { useEffect } from 'react';
import type { Question } from '#contract/questions';
import { dropSavedQuiz } from '../../storage/saved-study';
import { setAside } from '../../storage/set-aside';
import { useRuntime, useStudent } from '../../hooks/use-runtime';

/** On seeing an open attempt, takes its quiz out of what Study has on this device. */
export function useHideFromStudy(
  quizId: string,
  hasOpenAttempt: boolean,
  attempt?: { data: { question: Pick<Question, '_id'> }[] },
): void {
  const { queryClient, deviceCache } = useRuntime();
  const userId = useStudent().user._id;
  useEffect(() => {
    if (!hasOpenAttempt) return;
    setAside(userId, 'quizzes', [quizId]);
    void dropSavedQuiz(deviceCache, quizId);
    queryClient.removeQueries({ queryKey: ['study'] });
  }, [queryClient, deviceCache, userId, quizId, hasOpenAttempt]);

  // Another quiz's copy may share them. As one text, they stay the same while answers change.
  const asked = hasOpenAttempt && attempt?.data.map(({ question }) => question._id).join('\n');
  useEffect(() => {
    if (asked) setAside(userId, 'hidden', asked.split('\n'));
  }, [userId, asked]);
}
