import type { UseQueryResult } from '@tanstack/react-query';
import { FailureLine } from '../../components/home/home-section';
import { toFailure } from '../../domain/failure';
import { homeWords } from '../../messages/home';

/** Says that a copy is on show because the server failed. With no network, the offline notice does. */
export function NotUpdated({ query }: { query: UseQueryResult }) {
  const { isRefetchError, error, isFetching, refetch } = query;
  if (!isRefetchError || toFailure(error).isUnreachable) return null;
  return <FailureLine text={homeWords().notUpdated} busy={isFetching} onRetry={refetch} />;
}
