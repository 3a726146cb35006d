/** Days are the device's own, which a change of the clocks makes 23 or 25 hours long. */

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** The start of the day that holds `time`, or of the one `offset` days later. */
export function startOfDay(time: number, offset = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + offset).getTime();
}

/** 0 for today, 1 for tomorrow, -1 for yesterday. */
export function daysFrom(now: number, time: number): number {
  return Math.round((startOfDay(time) - startOfDay(now)) / DAY_MS);
}

export interface Distance {
  unit: 'moment' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';
  count: number;
}

/** How far `time` is from `now`, either way. Rounded down, so it never promises time to spare. */
export function distanceBetween(now: number, time: number): Distance {
  const gap = Math.abs(time - now);
  const days = Math.abs(daysFrom(now, time));
  if (gap < MINUTE_MS) return { unit: 'moment', count: 0 };
  if (gap < HOUR_MS) return { unit: 'minute', count: Math.floor(gap / MINUTE_MS) };
  // Late in the evening, "tomorrow" would hide that it is two hours away.
  if (days === 0 || gap < 12 * HOUR_MS) return { unit: 'hour', count: Math.floor(gap / HOUR_MS) };
  if (days < 14) return { unit: 'day', count: days };
  if (days < 61) return { unit: 'week', count: Math.floor(days / 7) };
  if (days < 365) return { unit: 'month', count: Math.floor(days / 30.4) };
  return { unit: 'year', count: Math.floor(days / 365) };
}

/** "2027-03-01", for an address. */
export function writeDay(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** The start of the day that `writeDay` wrote, if this is one in this century. */
export function readDay(text: string): number | undefined {
  const start = startOfDay(Date.parse(`${text}T12:00`));
  return text.startsWith('20') && writeDay(start) === text ? start : undefined;
}
