import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_MS = 1000;
const LONGEST_BETWEEN_SWEEPS_MS = 10_000;
/** A large or slow folder is swept less often. */
const PAUSE_PER_WORK = 100;

/**
 * Calls `look` again and again, one call at a time, until the returned function is called. Some
 * calls sweep the whole folder, which works on network shares, container mounts and swapped links,
 * where change events go missing.
 */
export function keepLooking(
  look: (options: { sweeps: boolean }) => Promise<void>,
): () => Promise<void> {
  const stopping = new AbortController();
  const pause = () =>
    sleep(PAUSE_MS, true, { signal: stopping.signal, ref: false }).catch(() => false);

  async function loop(): Promise<void> {
    let nextSweep = 0;
    while (await pause()) {
      const start = performance.now();
      const sweeps = start >= nextSweep;
      await look({ sweeps });
      const end = performance.now();
      if (sweeps)
        nextSweep = end + Math.min(LONGEST_BETWEEN_SWEEPS_MS, (end - start) * PAUSE_PER_WORK);
    }
  }

  const looping = loop();
  return () => {
    stopping.abort();
    return looping;
  };
}
