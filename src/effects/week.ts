import { refresh } from '../api/refresh';
import type { Tools } from './tools';

/** The first screen stops offering to continue a quiz at once, and asks for the rest again. */
export function forgetOpenAttempt({ api, queryClient }: Tools, quizId: string): void {
  queryClient.setQueryData(api.homeQuery().queryKey, (home) => {
    const items = home?.attempts.items?.filter(({ quiz }) => quiz !== quizId) ?? null;
    return home && { ...home, attempts: { ...home.attempts, items } };
  });
  refresh(queryClient, { queryKey: ['week'] });
}
