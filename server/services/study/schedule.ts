import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';

const DAY_MS = 86_400_000;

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

export interface Recall {
  day: number;
  isRight: boolean;
}

/**
 * The day on which a question is next due. It follows from the whole history, so reviews may arrive
 * late and in any order. A day counts once, as missed if any answer that day was wrong: getting it
 * right just after reading the key says nothing about memory.
 */
export function nextDueDay(history: Recall[]): number {
  const days = [...new Set(history.map(({ day }) => day))].sort((a, b) => a - b);
  let card = createEmptyCard(new Date(0));
  for (const day of days) {
    const isMissed = history.some((recall) => recall.day === day && !recall.isRight);
    // FSRS counts days in UTC, so it is handed each local day as that day in UTC.
    card = scheduler.next(card, new Date(day * DAY_MS), isMissed ? Rating.Again : Rating.Good).card;
  }
  return Math.round(card.due.getTime() / DAY_MS);
}
