import type { ReminderChoices } from '#contract/reminders';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../durations';
import { digest } from '../../security/digest';

/** A class shares its deadlines, so each student is reminded up to this much early. */
const SPREAD_MS = 15 * MINUTE_MS;
/** Latest first. */
const LEADS = { hour: HOUR_MS, day: DAY_MS };

export interface Deadline {
  _id: string;
  at: number;
}

/** A message, and when it may go. */
export interface Appointment {
  name: string;
  at: number;
}

export type Schedule = ReturnType<typeof createSchedule>;

/** When one student is polled for and reminded. */
export function createSchedule(userId: string, choices: ReminderChoices, timeZone: string) {
  const { quiet, quietFrom, quietUntil, studyAt } = choices;
  /** The student's steady place in any crowd, from 0 to 1. */
  const place = parseInt(digest(userId).slice(0, 8), 16) / 2 ** 32;
  const early = Math.floor(place * SPREAD_MS);

  /** The latest moment, up to `time`, at which the student's clock showed this. */
  function last(clock: string, time: number): number {
    const shown = new Date(time).toLocaleTimeString('en-GB', { timeZone, hourCycle: 'h23' });
    const since = (sinceMidnight(shown) - sinceMidnight(clock) + DAY_MS) % DAY_MS;
    return time - (time % MINUTE_MS) - since;
  }

  const isQuiet = (time: number) => quiet && last(quietFrom, time) > last(quietUntil, time);
  const afterQuiet = (time: number) =>
    isQuiet(time) ? last(quietUntil, time) + DAY_MS + early : time;

  /** One that falls in quiet hours waits for their end, or goes before them if that is too late. */
  function remindAt(deadline: number, lead: number): number {
    const time = deadline - lead - early;
    if (afterQuiet(time) <= Math.max(time, deadline - HOUR_MS / 2)) return afterQuiet(time);
    return last(quietFrom, time) - SPREAD_MS - early;
  }

  return {
    isQuiet,
    afterQuiet,

    /** The one that is due now, if any, and those to come. Their names change when it is moved. */
    remindersOf({ _id, at }: Deadline, now: number): Appointment[] {
      if (at <= now) return [];
      const all = Object.entries(LEADS).map(([stage, lead]) => ({
        name: `deadline ${_id} ${at} ${stage}`,
        at: remindAt(at, lead),
      }));
      const due = all.findIndex((one) => one.at <= now);
      return due < 0 ? all : all.slice(0, due + 1);
    },

    /** The latest nudge, unless it is stale, and the next. */
    nudges(now: number): Appointment[] {
      const latest = last(studyAt, now);
      return [latest, latest + DAY_MS]
        .map((time) => ({ name: `study ${dayOf(time, timeZone)}`, at: afterQuiet(time) }))
        .filter(({ at }) => at > now - 3 * HOUR_MS);
    },

    /** Once an hour, at the student's own minute, and never in quiet hours. */
    nextPoll(now: number): number {
      const minute = Math.floor(place * HOUR_MS);
      const after = (time: number) => time + HOUR_MS - ((time - minute) % HOUR_MS);
      return isQuiet(after(now)) ? after(afterQuiet(after(now)) - early) : after(now);
    },
  };
}

function sinceMidnight(clock: string): number {
  const [hours = 0, minutes = 0] = clock.split(':').map(Number);
  return hours * HOUR_MS + minutes * MINUTE_MS;
}

function dayOf(time: number, timeZone: string): string {
  return new Date(time).toLocaleDateString('en-CA', { timeZone });
}
