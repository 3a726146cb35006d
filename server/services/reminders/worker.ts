import { HOUR_MS } from '../../durations';
import { Priority, withPriority } from '../../platforms/priority';
import type { Locks } from '../../store/locks';
import { countAttemptsOpenSince, findWaiting, noteChecked } from '../../store/reminders';
import { tryHold } from '../../store/try-hold';
import { check, type CheckParts } from './check';

const TICK_MS = 20_000;
const STUDENTS_AT_ONCE = 4;
/** So many attempts, begun so lately and still open, are taken for an exam. */
const EXAM = { attempts: 20, withinMs: 2 * HOUR_MS };
const MAX_POLL_DELAY_MS = 3 * HOUR_MS;

/** Works through the students who are due a look. One process does it at a time. */
export function createWorker(parts: CheckParts, locks: Locks) {
  const { store, logError } = parts;
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<unknown> | undefined;
  let isStopped = false;

  async function drain(): Promise<void> {
    while (!isStopped) {
      const open = await countAttemptsOpenSince(store, Date.now() - EXAM.withinMs);
      // An exam puts polling off, and leaves only the reminders that are due, one by one.
      const isExam = open >= EXAM.attempts;
      const pollsDueBy = Date.now() - (isExam ? MAX_POLL_DELAY_MS : 0);
      const rows = await findWaiting(store, pollsDueBy, isExam ? 1 : STUDENTS_AT_ONCE);
      if (rows.length === 0) return;
      await Promise.all(
        rows.map((row) =>
          check(parts, row, pollsDueBy).catch((error: unknown) => {
            // Otherwise this student would stay at the head of the queue.
            logError(error);
            return noteChecked(store, row, { poll_at: Date.now() + HOUR_MS, wake_at: null });
          }),
        ),
      );
    }
  }

  async function sendDue(): Promise<void> {
    // Looked at first, so that an idle server writes nothing.
    if ((await findWaiting(store, Date.now(), 1)).length === 0) return;
    await tryHold(locks, 'reminders', () => withPriority(Priority.background, drain));
  }

  return {
    sendDue,
    start(): void {
      timer = setInterval(() => {
        running ??= sendDue()
          .catch(logError)
          .finally(() => (running = undefined));
      }, TICK_MS);
    },
    async stop(): Promise<void> {
      isStopped = true;
      clearInterval(timer);
      await running;
    },
  };
}
