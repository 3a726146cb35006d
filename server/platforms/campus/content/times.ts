import { z } from 'zod';
import { DAY_MS } from '../../../durations';

/** A server's clock is often not in its students' time zone, so a time must name its own. */
const TIME_ERROR = 'must be a date, time and UTC offset, such as 2027-03-01 09:00 +02:00';
const RELATIVE_DAY = /^today([+-]\d{1,3})?(?= )/i;

/** A time that is worked out at each use, since one counted from today moves at midnight. */
export type Moment = () => number;

const exact = z.iso.datetime({ offset: true });

export const time = z.string({ error: TIME_ERROR }).transform((value, context): Moment => {
  const relative = RELATIVE_DAY.exec(value);
  const written = value
    .replace(RELATIVE_DAY, '1970-01-01')
    .replace(
      /^(\S+)[ T](\d\d:\d\d)(:\d\d)? ?/,
      (_, day: string, clock: string, seconds?: string) => `${day}T${clock}${seconds ?? ':00'}`,
    );
  if (!exact.safeParse(written).success) {
    context.addIssue({ code: 'custom', message: TIME_ERROR });
    return z.NEVER;
  }
  const at = Date.parse(written);
  if (!relative) return () => at;
  const firstMidnight = Date.parse(written.replace(/T[\d:.]+/, 'T00:00:00'));
  const today = () => Math.floor((Date.now() - firstMidnight) / DAY_MS);
  return () => at + (today() + Number(relative[1] ?? 0)) * DAY_MS;
});

export function isInOrder(first: Moment | undefined, second: Moment | undefined): boolean {
  return !first || !second || first() < second();
}
