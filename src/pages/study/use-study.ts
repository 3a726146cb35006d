import { useMemo } from 'react';
import { studyCalls } from '../../api/study';
import type { StudyTools } from '../../effects/study/tools';
import { useRuntime, useStudent } from '../../hooks/use-runtime';

export function useStudy(): StudyTools {
  const runtime = useRuntime();
  const userId = useStudent().user._id;
  return useMemo(() => ({ ...runtime, study: studyCalls(runtime.api), userId }), [runtime, userId]);
}
