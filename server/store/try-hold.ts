import type { Locks } from './locks';

const PATIENCE_MS = 100;

/**
 * Runs `work` under a lock unless another process holds it, and says whether it ran. For long
 * waits, which the caller must be able to give up at shutdown.
 */
export async function tryHold(
  locks: Locks,
  name: string,
  work: () => Promise<void>,
): Promise<boolean> {
  const taken = new Error(`The lock ${name} is taken.`);
  try {
    await locks.hold(name, work, { patienceMs: PATIENCE_MS, busy: () => taken });
    return true;
  } catch (error) {
    if (error === taken) return false;
    throw error;
  }
}
