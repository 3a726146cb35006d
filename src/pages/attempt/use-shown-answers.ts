import { useSelector } from '@xstate/react';
import { useDeferredValue } from 'react';
import { useStudent } from '../../hooks/use-runtime';

/** A card selects its own answer and shows it at once. The navigator and the status follow. */
export function useShownAnswers() {
  return useDeferredValue(useSelector(useStudent().answerSync, ({ context }) => context));
}
