import { dueOffline, picturesIn, type OfflineQueue } from '../../domain/study/offline-queue';
import { localTimeZone } from '../../domain/time-zone';
import { readSetAside } from '../../storage/set-aside';
import type { StudyTools } from './tools';

/** Null if this device has not cached the queue. */
export async function readDueOffline({ study, queryClient, deviceCache, userId }: StudyTools) {
  const { queryKey } = study.offlineQuery(localTimeZone());
  const queue =
    queryClient.getQueryData(queryKey) ?? (await deviceCache.read<OfflineQueue>(queryKey))?.data;
  return queue ? dueOffline(queue, readSetAside(userId), Date.now()) : null;
}

/** One at a time, and only those that the device lacks. */
export async function keepPictures(tools: StudyTools, queue: OfflineQueue, signal: AbortSignal) {
  for (const ref of picturesIn(queue)) {
    const query = tools.api.pictureQuery(ref);
    const isKept = await tools.deviceCache.read(query.queryKey);
    if (signal.aborted) return;
    // One that fails is tried again on the next visit.
    if (!isKept) await tools.queryClient.query(query).catch(() => undefined);
  }
}
