import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { reloadProgress } from '../../effects/views';
import { useRuntime } from '../../hooks/use-runtime';

/** A page module's text. Asking for it is what counts as a view, so it is asked for once an opening. */
export function useCoursePage(id: string) {
  const runtime = useRuntime();
  const page = useQuery({
    ...runtime.api.pageQuery(id),
    refetchOnMount: 'always',
    refetchOnWindowFocus: false,
  });
  const isViewed = page.isSuccess && !page.isFetching;
  useEffect(() => {
    if (isViewed) reloadProgress(runtime);
  }, [runtime, isViewed]);
  return page;
}
