import { setTimeout as realPause } from 'node:timers/promises';
import { vi } from 'vitest';
import { NOW } from './builders';
import { network } from './network';

const PATIENCE_MS = 20_000;
const realTimeout = setTimeout;
const realClear = clearTimeout;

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
  vi.stubGlobal('requestAnimationFrame', (run) => realTimeout(() => run(performance.now())));
  vi.stubGlobal('cancelAnimationFrame', realClear);
}

/** Lets the app's time pass. Calls under way are answered first, and those it sets off after. */
export async function pass(ms: number) {
  await network.quiet();
  await vi.advanceTimersByTimeAsync(ms);
  await network.quiet();
}

/** Like Testing Library's `waitFor`, whose own timers would stand still with the app's. */
export async function eventually<Result>(check: () => Result): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await realPause(15);
    }
  }
}
