import { useSelector } from '@xstate/react';
import { useDeferredValue } from 'react';
import type { CachedAttempt } from '../../domain/attempt';
import { useStudent } from '../../hooks/use-runtime';

/** A card selects its own answer and shows it at once. The navigator and the status follow. */
export function useShownAnswers() {
  return useDeferredValue(useSelector(useStudent().answerSync, ({ context }) => context));
}

/** A fresh read of a long attempt must not hold up a tap. Its end is news, and shows at once. */
export function useShownAttempt(attempt: CachedAttempt | undefined) {
  const earlier = useDeferredValue(attempt);
  return earlier?.state === attempt?.state ? earlier : attempt;
}
