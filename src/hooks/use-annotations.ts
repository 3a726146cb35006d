import { useSelector } from '@xstate/react';
import { annotationSyncOf } from '../effects/annotations';
import { useRuntime, useStudent } from './use-runtime';

export const useAnnotationSync = () => annotationSyncOf(useRuntime(), useStudent().user._id);

/** What this device holds of one question's note and highlights, and whether it can send them. */
export function useAnnotations(questionId: string) {
  const sync = useAnnotationSync();
  const kept = useSelector(sync, ({ context }) => context.questions[questionId]);
  const isStalled = useSelector(sync, ({ context }) => context.failures > 0);
  return { sync, kept, isStalled };
}
