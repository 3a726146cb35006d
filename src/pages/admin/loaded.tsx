import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadingRegion, Skeleton } from '../../components/common/loading-region';
import { LoadFailure } from '../shared/load-failure';

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A part of a page, once its data is there. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>) {
  if (data !== undefined) return children(data);
  if (error) return <LoadFailure size="inline" error={error} onRetry={refetch} />;
  return (
    <LoadingRegion count={2}>
      <Skeleton block height="6rem" />
    </LoadingRegion>
  );
}
