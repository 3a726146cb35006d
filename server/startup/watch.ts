import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10_000;
/** A large or slow folder is looked at less often. */
const PAUSE_PER_WORK = 20;

/**
 * Calls `look` again and again, one call at a time, until the returned function is called. Looking
 * works on network shares, container mounts and swapped links, where change events go missing.
 */
export function keepLooking(look: () => Promise<void>): () => Promise<void> {
  const stopping = new AbortController();
  const pause = (ms: number) =>
    sleep(ms, true, { signal: stopping.signal, ref: false }).catch(() => false);

  async function loop(): Promise<void> {
    let wanted = 0;
    while (await pause(Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, wanted)))) {
      const start = performance.now();
      await look();
      wanted = (performance.now() - start) * PAUSE_PER_WORK;
    }
  }

  const looping = loop();
  return () => {
    stopping.abort();
    return looping;
  };
}
