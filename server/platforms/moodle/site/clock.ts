/** A `Date` header leaves out the milliseconds. */
const ROUNDING_MS = 999;
/** Two clocks that differ by less than this count as the same. */
const NOISE_MS = 1000;

export type MoodleClock = ReturnType<typeof createClock>;

/** Moodle ends attempts by its own clock, which need not agree with this server's. */
export function createClock() {
  let aheadMs = 0;
  return {
    /**
     * Apache stamps `Date` as a request arrives, and nginx as the reply leaves, so a call gives
     * only a range for the difference, as wide as the call was slow. A difference within it
     * stands. Otherwise the end that makes deadlines earliest is taken.
     */
    observe(dateHeader: string | null, sentAt: number): void {
      const stamped = Date.parse(dateHeader ?? '');
      const least = stamped - Date.now();
      const most = stamped + ROUNDING_MS - sentAt;
      if (aheadMs < least - NOISE_MS || aheadMs > most + NOISE_MS) aheadMs = most;
    },
    aheadMs: () => aheadMs,
    /** One of Moodle's times, which are in seconds, as milliseconds by this server's clock. */
    toLocal: (seconds: number) => seconds * 1000 - aheadMs,
  };
}
