import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { useRuntime } from '../../hooks/use-runtime';
import { Button } from '../../components/common/button';
import { toFailure } from '../../domain/failure';
import { messages } from '../../messages';

/** Fetches a list's next page, while it has one. */
export function MoreButton({ query, label }: { query: UseInfiniteQueryResult; label: string }) {
  const { notify } = useRuntime();
  async function fetchMore() {
    const { error } = await query.fetchNextPage();
    if (error) notify({ type: 'error', text: messages.errors.reason(toFailure(error)) });
  }
  if (!query.hasNextPage) return null;
  return (
    <Button variant="outline" busy={query.isFetchingNextPage} onClick={() => void fetchMore()}>
      {label}
    </Button>
  );
}
