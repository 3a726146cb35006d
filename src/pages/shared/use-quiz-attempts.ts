import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useSyncExternalStore } from 'react';
import { refresh } from '../../api/refresh';
import { useRuntime } from '../../hooks/use-runtime';
import { isFinished, msToRecheckEnd, type ListedAttempt } from '../../domain/attempt-rows';

const TICK_MS = 500;

function watchClock(onTick: () => void) {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

/** A quiz's attempts. An open one is overdue from its deadline on, whatever the server last said. */
export function useQuizAttempts(quizId: string) {
  const { api, queryClient } = useRuntime();
  const { data, error, refetch } = useQuery({
    ...api.attemptsQuery(quizId),
    refetchInterval: ({ state }) => msToRecheckEnd(state.data ?? [], Date.now()),
  });
  const open = data?.find((attempt) => !isFinished(attempt));
  const isTimeUp = useSyncExternalStore(watchClock, () => Date.now() >= (open?.endsAt ?? Infinity));

  // An attempt that has ended by itself may have been the last one allowed.
  const wasOpen = useRef(false);
  const isOpen = open !== undefined;
  useEffect(() => {
    if (wasOpen.current && !isOpen) refresh(queryClient, api.quizQuery(quizId));
    wasOpen.current = isOpen;
  }, [isOpen, api, queryClient, quizId]);

  const asOfNow = (attempt: ListedAttempt): ListedAttempt =>
    attempt === open && isTimeUp ? { ...attempt, status: 'overdue' } : attempt;
  return { data: data?.map(asOfNow), error, refetch };
}
