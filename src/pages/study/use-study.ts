import { useMemo, useState } from 'react';
import { studyCalls } from '../../api/study';
import { provideReviewSync } from '../../app/effects/study/review-sync';
import type { StudyTools } from '../../app/effects/study/tools';
import { readUnsentReviews } from '../../app/storage/unsent-reviews';
import { usePageActor } from '../../app/use-page-actor';
import { useRuntime, useStudent } from '../../app/use-runtime';

export function useStudy(): StudyTools {
  const runtime = useRuntime();
  const userId = useStudent().user._id;
  return useMemo(() => ({ ...runtime, study: studyCalls(runtime.api), userId }), [runtime, userId]);
}

/** Starts with whatever this device has yet to send, from any earlier page or visit. */
export function useReviewSync() {
  const tools = useStudy();
  const [input] = useState(() => readUnsentReviews(tools.userId));
  return usePageActor(provideReviewSync(tools), input);
}
