import { setImmediate } from 'node:timers/promises';

/** A save takes several turns of the event loop, and may wait for a batch in each of them. */
const BATCH = 100;

/**
 * Lets other requests go ahead. Awaiting SQLite or a plain function does not: the server has one
 * thread, and such a chain keeps it to the end.
 */
export const giveWay = (): Promise<void> => setImmediate();

/** The items a batch at a time, giving way between one batch and the next. */
export async function* inTurns<Item>(items: Item[], size = BATCH): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await giveWay();
    yield items.slice(start, start + size);
  }
}
