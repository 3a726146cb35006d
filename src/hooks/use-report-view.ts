import { useEffect } from 'react';
import type { View } from '#contract/week';
import { reportView } from '../effects/views';
import { useRuntime } from './use-runtime';

/** Reports a view once `shown` is truthy, and again if it changes, as a thread's last post may. */
export function useReportView({ type, id }: View, shown: unknown): void {
  const runtime = useRuntime();
  useEffect(() => {
    if (shown) reportView(runtime, { type, id });
  }, [runtime, type, id, shown]);
}
