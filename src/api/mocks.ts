import { queryOptions } from '@tanstack/react-query';
import type { MockRequest, MockTimes } from '#contract/mocks';
import { toCachedAttempt } from '../domain/attempt';
import { MOCK_TIMEOUT_MS } from '../domain/constants';
import type { Api } from './api';

/** A mock is read, answered and submitted by the attempts' own calls. */
export function mockCalls({ http }: Api) {
  return {
    start: async (body: MockRequest) => {
      const mock = await http.post('/study/mocks', { body, patienceMs: MOCK_TIMEOUT_MS });
      return toCachedAttempt(mock, Date.now());
    },
    recordTimes: (id: string, body: MockTimes, signal: AbortSignal) =>
      http.post('/study/mocks/times/:id', { params: { id }, body, signal }),
    getResult: (id: string, signal: AbortSignal) =>
      http.get('/study/mocks/:id', { params: { id }, signal }),

    /** Kept on the device, so that a running mock can be found with no network. */
    listQuery: () =>
      queryOptions({
        queryKey: ['study', 'mocks'],
        queryFn: ({ signal }) => http.get('/study/mocks', { signal, patienceMs: MOCK_TIMEOUT_MS }),
        staleTime: 0,
        meta: { keepOffline: true },
      }),

    historyQuery: (timeZone: string) =>
      queryOptions({
        queryKey: ['study', 'history', timeZone],
        queryFn: ({ signal }) => http.get('/study/history', { query: { timeZone }, signal }),
        staleTime: 0,
      }),
  };
}
