import type { QueryClient } from '@tanstack/react-query';
import type { AttemptSummary } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import { removeStrikeOuts } from '../storage/strike-outs';

/** An attempt can end anywhere, so this listens to every attempt and list of them that arrives. */
export function forgetEndedStrikeOuts(
  queryClient: QueryClient,
  currentUserId: () => string | undefined,
): () => void {
  return queryClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'success') return;
    const userId = currentUserId();
    if (!userId || (event.query.queryKey as unknown[])[0] !== 'attempts') return;
    const attempts = [event.action.data as AttemptSummary | AttemptSummary[]].flat();
    for (const { _id, state } of attempts) {
      if (state === AttemptState.finished) removeStrikeOuts({ userId, attemptId: _id });
    }
  });
}
