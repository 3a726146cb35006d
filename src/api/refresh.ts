import type { QueryClient, QueryKey } from '@tanstack/react-query';

/**
 * Asks again for every query under this key. Invalidating alone lets a query's first call run on,
 * and its reply, which may be from before the change, would then pass for fresh.
 */
export function refresh(queryClient: QueryClient, { queryKey }: { queryKey: QueryKey }): void {
  void queryClient.cancelQueries({ queryKey });
  void queryClient.invalidateQueries({ queryKey });
}
