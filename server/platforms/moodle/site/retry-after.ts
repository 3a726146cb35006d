import { currentPriority, Priority } from '../../priority';
import { NotSent } from './call-queue';
import type { Reply } from './transport';

/** Half of Moodle's allowance, so that a submit made at the deadline gets another try within it. */
const MAX_PAUSE_MS = 30_000;
const UNSTATED_PAUSE_MS = 1000;
/** Rather than wait longer, a student is told that Moodle is busy. Their answers do wait. */
const PATIENCE_MS = 10_000;

/** How long a reply asks to be left alone, or null if it asks no such thing. */
export function pauseAskedBy({ status, headers }: Pick<Reply, 'status' | 'headers'>) {
  if (status !== 429 && status !== 503) return null;
  const value = headers.get('retry-after') ?? '';
  // A date is by the sender's clock.
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const ms = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  if (Number.isNaN(ms)) return status === 429 ? UNSTATED_PAUSE_MS : null;
  return Math.min(Math.max(ms, 0), MAX_PAUSE_MS);
}

/** Each of Moodle's scripts has its own pause, so that a limit on sign-ins stops nobody's saves. */
export function createPauses() {
  const ends = new Map<string, number>();
  const msLeft = (script: string) => (ends.get(script) ?? 0) - performance.now();

  return {
    isOn: (script: string) => msLeft(script) > 0,

    begin(script: string, ms: number): void {
      if (ms > msLeft(script)) ends.set(script, performance.now() + ms);
    },

    async waitOut(script: string): Promise<void> {
      const ms = Math.ceil(msLeft(script));
      if (ms > PATIENCE_MS && currentPriority() < Priority.answers) {
        throw new NotSent(`Moodle asked for a pause in calls to ${script}`);
      }
      if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
    },
  };
}
