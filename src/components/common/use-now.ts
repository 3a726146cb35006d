import { useState, useSyncExternalStore } from 'react';

/** Close enough for words such as "in 5 minutes". */
const TICK_MS = 30_000;

function createClock(tickMs: number) {
  let now = Date.now();
  return {
    read: () => now,
    subscribe: (onTick: () => void) => {
      function tick() {
        now = Date.now();
        onTick();
      }
      // A page that was drawn ahead may have waited long to be shown.
      if (Date.now() - now > tickMs) tick();
      const timer = setInterval(tick, tickMs);
      // A hidden tab's timers sleep.
      document.addEventListener('visibilitychange', tick);
      return () => {
        clearInterval(timer);
        document.removeEventListener('visibilitychange', tick);
      };
    },
  };
}

/** The time, read afresh on each tick, so it is right as soon as a sleeping phone wakes. */
export function useNow(tickMs = TICK_MS): number {
  const [{ subscribe, read }] = useState(() => createClock(tickMs));
  return useSyncExternalStore(subscribe, read);
}
