import type { QueryKey } from '@tanstack/react-query';
import type { CourseStore, Named } from '../../storage/saved-courses';
import type { Tools } from '../tools';

/** With the course that is being saved, and its place on the device. */
export type CourseTools = Tools & { id: string; store: CourseStore };

/** A reply, under the key of the query that will look for it. */
export type Copy = [queryKey: QueryKey, data: unknown];

export const toRecords = ({ deviceCache }: Tools, copies: Copy[]): Named[] =>
  copies.map(([key, data]) => ({ name: deviceCache.keyOf(key), savedAt: Date.now(), data }));

/** Takes withdrawn things out of the cache too. A record's name ends in its query's key. */
export function forgetAll({ deviceCache, queryClient }: Tools, names: string[]): void {
  for (const name of names) {
    const queryKey = JSON.parse(name.slice(name.indexOf(':[') + 1)) as QueryKey;
    deviceCache.forget(queryKey);
    void queryClient.resetQueries({ queryKey, exact: true });
  }
}
