import { useQuery } from '@tanstack/react-query';
import { mockCalls } from '../../api/mocks';
import { useRuntime } from '../../hooks/use-runtime';

const RUNNING_RECHECK_MS = 30_000;

/** The student's mocks, newest first. One that is running may run out while they are listed. */
export function useMocks() {
  return useQuery({
    ...mockCalls(useRuntime().api).listQuery(),
    refetchInterval: ({ state }) =>
      state.data?.some(({ finishedAt, isOverdue }) => finishedAt === null && !isOverdue)
        ? RUNNING_RECHECK_MS
        : false,
  });
}
