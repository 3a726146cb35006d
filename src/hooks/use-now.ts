import { useEffect, useState } from 'react';

const TICK_MS = 30_000;

/** The time, kept close enough for words such as "in 5 minutes". */
export function useNow(): number {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    // A page that was drawn ahead may have waited long to be shown.
    setNow((then) => (Date.now() - then > TICK_MS ? Date.now() : then));
    const tick = () => setNow(Date.now());
    const timer = setInterval(tick, TICK_MS);
    // A hidden tab's timers sleep.
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return now;
}
