import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { useErrorNotice } from '../../hooks/use-error-notice';
import { Button } from '../../components/common/button';

/** Fetches a list's next page, while it has one. */
export function MoreButton({ query, label }: { query: UseInfiniteQueryResult; label: string }) {
  const tell = useErrorNotice();
  async function fetchMore() {
    const { error } = await query.fetchNextPage();
    if (error) tell(error);
  }
  if (!query.hasNextPage) return null;
  return (
    <Button variant="outline" busy={query.isFetchingNextPage} onClick={() => void fetchMore()}>
      {label}
    </Button>
  );
}
