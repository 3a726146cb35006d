import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadingRegion, Skeleton } from '../../components/common/loading-region';
import { LoadFailure } from './load-failure';

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => unknown };
  /** Shown while it loads. Without one, two blocks are. */
  placeholder?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A part of a page, once its data is there. */
export function Loaded<Data>({ query, placeholder, children }: LoadedProps<Data>) {
  const { data, error, refetch } = query;
  if (data !== undefined) return children(data);
  if (error) return <LoadFailure size="inline" error={error} onRetry={refetch} />;
  if (placeholder) return placeholder;
  return (
    <LoadingRegion count={2}>
      <Skeleton block height="6rem" />
    </LoadingRegion>
  );
}
