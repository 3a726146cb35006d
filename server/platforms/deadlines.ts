import type { WorkDates, WorkStatus } from '#contract/standing';
import type { AgendaItem } from '#contract/week';
import type { Period } from './platform';

/** How long undone work goes on being listed as overdue. */
export const OVERDUE_MS = 60 * 24 * 3_600_000;

/** How long after its deadline an attempt still takes answers that were on their way. */
export const LATE_ALLOWANCE_MS = 15_000;

export const NO_DATES: WorkDates = { opensAt: null, dueAt: null, closesAt: null };

/** A quiz, an assignment or the like, as it stands for one student. */
export interface Work
  extends WorkDates, Pick<AgendaItem, 'name' | 'course' | 'courseName' | 'target' | 'link'> {
  moduleId: string;
  status: WorkStatus | null;
  isExtended?: boolean;
}

export function statusOf(done: 'todo' | 'started' | 'done', dates: WorkDates): WorkStatus {
  if (done === 'done') return done;
  if (Date.now() >= (dates.closesAt ?? Infinity)) return 'missed';
  return Date.now() > (dates.dueAt ?? Infinity) ? 'overdue' : done;
}

export function isWithin({ from, to }: Period, at: number | null): boolean {
  return at !== null && at >= from && at <= to;
}

/** The agenda's items for some work. Closing at the due time is not worth an item of its own. */
export function itemsOf(work: Work, period: Period): AgendaItem[] {
  const { moduleId, opensAt, dueAt, closesAt, isExtended = false, ...facts } = work;
  const overdue = { from: Date.now() - OVERDUE_MS, to: period.to };
  const times = [
    ['opens', opensAt],
    ['due', dueAt],
    ['closes', closesAt === dueAt ? null : closesAt],
  ] as const;
  return times.flatMap(([kind, at]) => {
    const isOwed = kind === 'due' && work.status === 'overdue' && isWithin(overdue, at);
    if (at === null || !(isOwed || isWithin(period, at))) return [];
    const own = { _id: `${kind}:${moduleId}`, kind, at, isExtended: isExtended && kind === 'due' };
    return { ...facts, ...own, endsAt: null, displayText: '' };
  });
}

/** The deadline that the student has yet to meet, if it falls in the period or is overdue. */
export function deadlineOf(work: Work, period: Period): AgendaItem[] {
  if (work.status === 'done' || work.status === 'missed') return [];
  const last = work.dueAt === null ? 'closes' : 'due';
  return itemsOf(work, period).filter(({ kind }) => kind === last);
}
