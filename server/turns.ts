import { setImmediate, setTimeout } from 'node:timers/promises';

/** A save takes several turns of the event loop, and may wait for a batch in each of them. */
const BATCH = 100;
const LONG_STEP_MS = 5;
/** Enough for all the turns of a save. */
const REST_MS = 5;

/**
 * Lets other requests go ahead. Awaiting SQLite or a plain function does not: the server has one
 * thread, and such a chain keeps it to the end.
 */
export const giveWay = (): Promise<void> => setImmediate();

/**
 * For a step that cannot be split, such as one large query. If it was long, the requests that it
 * held up get time to finish, so that none of them waits for the next such step as well.
 */
export async function thenRest<Result>(step: () => Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await step();
  await (performance.now() - began < LONG_STEP_MS ? giveWay() : setTimeout(REST_MS));
  return result;
}

/** The items a batch at a time, giving way between one batch and the next. */
export async function* inTurns<Item>(items: Item[], size = BATCH): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await giveWay();
    yield items.slice(start, start + size);
  }
}
