import { setImmediate, setTimeout } from 'node:timers/promises';

const BATCH = 50;
const LONG_STEP_MS = 5;
/** A save takes several turns of the event loop, and this is enough for them all. */
const LONGEST_REST_MS = 15;

/**
 * Lets other requests go ahead. Awaiting SQLite or a plain function does not: the server has one
 * thread, and such a chain keeps it to the end.
 */
export const giveWay = (): Promise<void> => setImmediate();

/** The requests that a long step held up get time to finish, so that none waits for the next too. */
function restAfter(began: number): Promise<void> {
  const took = performance.now() - began;
  return took < LONG_STEP_MS ? giveWay() : setTimeout(Math.min(took / 2, LONGEST_REST_MS));
}

/** For a step that cannot be split, such as one large query. */
export async function thenRest<Result>(step: () => Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await step();
  await restAfter(began);
  return result;
}

/** The items a batch at a time, giving way between one batch and the next. */
export async function* inTurns<Item>(items: Item[], size = BATCH): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    const began = performance.now();
    yield items.slice(start, start + size);
    if (start + size < items.length) await restAfter(began);
  }
}
