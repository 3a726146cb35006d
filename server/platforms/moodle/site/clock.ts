/** A `Date` header holds whole seconds, so a smaller difference than this is only noise. */
const NOISE_MS = 1500;

export type MoodleClock = ReturnType<typeof createClock>;

/** Moodle ends attempts by its own clock, which need not agree with this server's. */
export function createClock() {
  let aheadMs = 0;
  return {
    observe(dateHeader: string | null): void {
      const measured = Date.parse(dateHeader ?? '') + 500 - Date.now();
      if (Math.abs(measured - aheadMs) > NOISE_MS) aheadMs = Math.round(measured);
    },
    aheadMs: () => aheadMs,
    /** One of Moodle's times, which are in seconds, as milliseconds by this server's clock. */
    toLocal: (seconds: number) => seconds * 1000 - aheadMs,
  };
}
