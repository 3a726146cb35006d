import { queryOptions, type QueryKey } from '@tanstack/react-query';
import type { Path } from './endpoint-types';
import type { Call, Http } from './http';

/** Reads that the device keeps, so that their pages open at once, and with no network. */
export function cachedQueries(http: Http) {
  return <P extends Path<'GET'>>(queryKey: QueryKey, path: P, call: Call<'GET', P>) =>
    queryOptions({
      queryKey,
      queryFn: ({ signal }) => http.get(path, { ...call, signal }),
      meta: { keepOffline: true },
    });
}
