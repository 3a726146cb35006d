import { QueryClient } from '@tanstack/react-query';
import { CACHE_RETENTION_MS } from '../domain/constants';
import { toFailure } from '../domain/failure';
import { accountCalls } from './accounts';
import { attemptCalls } from './attempts';
import { catalogueCalls } from './catalogue';
import { fileCalls } from './files';
import { createHttp, type HttpOptions } from './http';
import { readingCalls } from './reading';
import { telegramCalls } from './telegram';
import { weekCalls } from './week';

export type Api = ReturnType<typeof createApi>;

/** Reads are query options, named `...Query`. Everything else is a plain call. */
export function createApi(options: HttpOptions) {
  const http = createHttp(options);
  return {
    /** For calls that load with their pages. */
    http,
    ...accountCalls(http),
    ...catalogueCalls(http),
    ...weekCalls(http),
    ...readingCalls(http),
    ...attemptCalls(http),
    ...fileCalls(http),
    ...telegramCalls(http),
  };
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // Browsers are often wrong about being offline, so every call is tried.
      mutations: { networkMode: 'always' },
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        gcTime: CACHE_RETENTION_MS,
        staleTime: CACHE_RETENTION_MS / 2,
        retry: (failures, error) => failures < 1 && toFailure(error).status === 'network',
        retryDelay: 300,
      },
    },
  });
}
