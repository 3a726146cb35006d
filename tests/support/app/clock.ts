import { setTimeout as realPause } from 'node:timers/promises';
import { configure, getConfig } from '@testing-library/dom';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';
import { vi } from 'vitest';
import { NOW } from './builders';
import { network } from './network';

const PATIENCE_MS = 20_000;
const realTimeout = setTimeout;
const frames = new Set();

/** The app's time stands still until a test moves it, so a slow machine changes no outcome. */
export function stopClock() {
  vi.useFakeTimers({
    now: NOW,
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    shouldClearNativeTimers: true,
  });
  // Libraries use a timer of no length to mean "next", and that is no passing of time.
  const fakeTimeout = setTimeout;
  vi.stubGlobal('setTimeout', (run, ms, ...args) =>
    (ms ? fakeTimeout : realTimeout)(run, ms, ...args),
  );
  vi.stubGlobal('requestAnimationFrame', (run) => {
    const frame = realTimeout(() => frames.delete(frame) && run(performance.now()));
    frames.add(frame);
    return frame;
  });
  vi.stubGlobal('cancelAnimationFrame', (frame) => frames.delete(frame));
}

/** A page draws its lower cards, and whatever else is not urgent, over the next few frames. */
async function finishDrawing() {
  do {
    await realPause(0);
    await new Promise((resolve) => unstable_scheduleCallback(unstable_IdlePriority, resolve));
  } while (frames.size > 0);
}

/** Lets the app's time pass. Calls under way are answered first, and those it sets off after. */
export async function pass(ms: number) {
  await network.quiet();
  await vi.advanceTimersByTimeAsync(ms);
  await network.quiet();
  await finishDrawing();
}

/** A query that fails describes the whole page, which takes far longer than the query. */
function withShortErrors<Result>(check: () => Result): Result {
  const usual = getConfig();
  configure({
    _disableExpensiveErrorDiagnostics: true,
    getElementError: (message) => new Error(message),
  });
  try {
    return check();
  } finally {
    configure(usual);
  }
}

/** Like Testing Library's `waitFor`, whose own timers would stand still with the app's. */
export async function eventually<Result>(check: () => Result): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const isLastTry = performance.now() > deadline;
    try {
      const result = isLastTry ? check() : withShortErrors(check);
      await finishDrawing();
      return result;
    } catch (error) {
      if (isLastTry) throw error;
      await realPause(15);
    }
  }
}
