import { useMemo } from 'react';
import { contentCalls } from '../../../api/admin/content';
import type { ContentTools } from '../../../effects/admin/content/tools';
import { useRuntime, useStudent } from '../../../hooks/use-runtime';

export function useContent(): ContentTools {
  const runtime = useRuntime();
  const userId = useStudent().user._id;
  return useMemo(
    () => ({ ...runtime, content: contentCalls(runtime.api), userId }),
    [runtime, userId],
  );
}
