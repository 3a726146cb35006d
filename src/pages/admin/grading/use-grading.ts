import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import { gradingCalls } from '../../../api/admin/grading';
import { toFailure } from '../../../domain/failure';
import type { GradingTools } from '../../../effects/admin/grading';
import { useRuntime } from '../../../hooks/use-runtime';
import { messages } from '../../../messages';
import { gradingWords } from '../../../messages/admin/grading';

export function useGrading(): GradingTools {
  const runtime = useRuntime();
  return useMemo(() => ({ ...runtime, grading: gradingCalls(runtime.api) }), [runtime]);
}

export const whyNotSaved = (error: unknown) =>
  gradingWords.notSaved(messages.errors.reason(toFailure(error)));

/** One of a few views, kept in the address so that a reload or Back finds it. The first is the usual. */
export function useView<View extends string>(name: string, views: [View, ...View[]]) {
  const [params, setParams] = useSearchParams();
  const view = views.find((one) => one === params.get(name)) ?? views[0];
  const setView = (next: View) =>
    setParams({ ...Object.fromEntries(params), [name]: next }, { replace: true });
  return [view, setView] as const;
}
