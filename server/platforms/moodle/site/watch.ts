import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../../../errors';
import type { PublicConfig } from './client';

const FRESH_MS = 10_000;
const PATIENCE_MS = 1000;

/** Every page load asks, so Moodle is asked seldom and a slow one is not waited for. */
export function watchSite(readConfig: () => Promise<PublicConfig>) {
  let known = { isClosed: false, at: -Infinity };
  let config: PublicConfig | undefined;
  let asking: Promise<unknown> | null = null;

  function note(isClosed: boolean): void {
    known = { isClosed, at: Date.now() };
  }

  async function ask(): Promise<void> {
    try {
      config = await readConfig();
      note(config.maintenanceenabled !== 0);
    } catch (error) {
      note(hasCode(error, 'maintenance'));
    }
    asking = null;
  }

  async function read(): Promise<{ isClosed: boolean; config?: PublicConfig }> {
    if (Math.abs(Date.now() - known.at) >= FRESH_MS) {
      asking ??= Promise.race([ask(), sleep(PATIENCE_MS, null, { ref: false })]);
      await asking;
    }
    return { isClosed: known.isClosed, config };
  }

  return { read, noteClosed: () => note(true) };
}
