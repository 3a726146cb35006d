import type { AgendaItem } from '#contract/week';
import { daysFrom, startOfDay } from './days';

export const WEEK_DAYS = 7;
export const AGENDA_DAYS = 4 * WEEK_DAYS;

/** How many the first screen shows before it is asked for more. */
const SHOWN = { overdue: 3, atLeast: 3, atMost: 6 };

export type Standing = 'started' | 'done' | 'overdue' | 'missed';

/** Where the student stands with a deadline now, which may be long after the server said so. */
export function standingOf({ kind, status, at }: AgendaItem, now: number): Standing | null {
  if (kind === 'opens' || kind === 'event' || status === null) return null;
  if (status === 'done' || status === 'missed') return status;
  if (kind === 'due' && (status === 'overdue' || at <= now)) return 'overdue';
  if (status === 'started') return status;
  return at <= now ? 'missed' : null;
}

export const overdueIn = (items: AgendaItem[], now: number) =>
  items.filter((item) => standingOf(item, now) === 'overdue');

/** `first` is the latest overdue work and the week ahead. Old work never crowds out what is next. */
export function sortDeadlines(items: AgendaItem[], now: number) {
  const overdue = overdueIn(items, now);
  const ahead = items.filter((item) => item.at > now && !overdue.includes(item));
  const thisWeek = ahead.filter(({ at }) => daysFrom(now, at) < WEEK_DAYS);
  const count = Math.min(SHOWN.atMost, Math.max(SHOWN.atLeast, thisWeek.length));
  return {
    overdue,
    ahead,
    thisWeek,
    all: [...overdue, ...ahead],
    first: [...overdue.slice(-SHOWN.overdue), ...ahead.slice(0, count)],
  };
}

export interface Day {
  start: number;
  items: AgendaItem[];
}

/** `count` days from `from`'s, empty ones included. An event already under way goes in the first. */
export function byDay(items: AgendaItem[], from: number, count: number): Day[] {
  const first = startOfDay(from);
  const days = Array.from({ length: count }, (_, offset): Day => {
    return { start: startOfDay(first, offset), items: [] };
  });
  for (const item of items) {
    const isUnderWay = item.at < first && (item.endsAt ?? item.at) > first;
    days[isUnderWay ? 0 : daysFrom(first, item.at)]?.items.push(item);
  }
  return days;
}
