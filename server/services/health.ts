import { AppError } from '../errors';
import { requireWritable } from '../store/readiness';
import type { Store } from '../store/store';

/** A probe needs its answer sooner than a lost database would give one. */
const PATIENCE_MS = 2000;

export function createHealthService(store: Store) {
  // Anyone may ask, so callers share the write that is under way.
  let probe: Promise<void> | undefined;

  return {
    /** Asks only the store. While Moodle is down, every server is as able to say so as any other. */
    async requireReady(): Promise<void> {
      let timer: NodeJS.Timeout | undefined;
      const silence = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error('No answer in time.')), PATIENCE_MS);
      });
      try {
        probe ??= requireWritable(store).finally(() => (probe = undefined));
        await Promise.race([probe, silence]);
      } catch (cause) {
        throw new AppError('not_ready', { cause });
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
