import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { DAY_MS } from '../../durations';

/** Whole days only: the queue is a day's, so there are no steps of minutes. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** The calendar day in a time zone, counted from 1970. */
export function localDay(time: number, timeZone: string): number {
  const format = { timeZone, year: 'numeric', month: 'numeric', day: 'numeric' } as const;
  const parts = new Intl.DateTimeFormat('en', format).formatToParts(time);
  const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day')) / DAY_MS;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function dayOfDate(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export interface Recall {
  day: number;
  isRight: boolean;
}

/**
 * FSRS's card after a whole history, so reviews may arrive late and in any order. A day counts once,
 * as missed if any answer that day was wrong: getting it right just after reading the key says
 * nothing about memory.
 */
export function replay(history: Recall[]) {
  const days = [...new Set(history.map(({ day }) => day))].sort((a, b) => a - b);
  let card = createEmptyCard(new Date(0));
  for (const day of days) {
    const isMissed = history.some((recall) => recall.day === day && !recall.isRight);
    // FSRS counts days in UTC, so it is handed each local day as that day in UTC.
    card = scheduler.next(card, new Date(day * DAY_MS), isMissed ? Rating.Again : Rating.Good).card;
  }
  return {
    stability: card.stability,
    lastDay: days.at(-1) ?? 0,
    dueDay: Math.round(card.due.getTime() / DAY_MS),
  };
}

export function nextDueDay(history: Recall[]): number {
  return replay(history).dueDay;
}

/** The chance of a right answer on a day, with no practice before it. */
export function recallOn(day: number, { stability, lastDay }: ReturnType<typeof replay>): number {
  return scheduler.forgetting_curve(Math.max(0, day - lastDay), stability);
}
