import { useEffect } from 'react';
import { useRuntime } from '../../hooks/use-runtime';
import { unsentKey } from '../../storage/annotation-keys';
import { storedKeys } from '../../storage/device';

/** Notes and highlights that were left unsent go from whichever page is opened next. */
export function useResumeAnnotations(userId: string): void {
  const runtime = useRuntime();
  useEffect(() => {
    if (!storedKeys().some((key) => key.startsWith(unsentKey(userId)))) return;
    // Without its code, they wait for the next visit.
    import('../../effects/annotations').then(
      ({ resumeAnnotations }) => resumeAnnotations(runtime),
      () => undefined,
    );
  }, [runtime, userId]);
}
