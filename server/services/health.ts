import { AppError } from '../errors';
import { readFact } from '../store/facts';
import type { Store } from '../store/store';

/** A probe needs its answer sooner than a lost database would give one. */
const PATIENCE_MS = 2000;

export function createHealthService(store: Store) {
  return {
    /** Asks only the store. While Moodle is down, every server is as able to say so as any other. */
    async requireReady(): Promise<void> {
      let timer: NodeJS.Timeout | undefined;
      const silence = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error('No answer in time.')), PATIENCE_MS);
      });
      try {
        await Promise.race([readFact(store, 'platform'), silence]);
      } catch (cause) {
        throw new AppError('not_ready', { cause });
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
