import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Placeholder } from '../../components/common/placeholder';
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
  return <Placeholder count={2} block height="6rem" />;
}
