import { PageTitleSkeleton } from '../../../components/common/page-title';
import { LoadFailure } from '../../shared/load-failure';

export function NotLoaded({ query }: { query: { error: unknown; refetch: () => unknown } }) {
  return query.error ? (
    <LoadFailure error={query.error} onRetry={query.refetch} />
  ) : (
    <PageTitleSkeleton />
  );
}
