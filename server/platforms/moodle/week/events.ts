import type { WorkDates } from '#contract/standing';
import { NO_DATES } from '../../deadlines';
import { toTime } from './reads';
import type { CalendarEvent } from './replies';

/** The date by which a teacher expects an activity to be complete. */
export const EXPECTED = 'expectcompletionon';

type ModuleEvent = Pick<CalendarEvent, 'modulename' | 'eventtype' | 'timestart'>;

/** What a module's event means. The dates of quizzes and assignments come from their own lists. */
export function datesIn({ modulename, eventtype, timestart }: ModuleEvent): WorkDates | null {
  const at = toTime(timestart);
  if (eventtype === EXPECTED) return { ...NO_DATES, dueAt: at };
  if (hasOwnList(modulename)) return null;
  if (eventtype.startsWith('open')) return { ...NO_DATES, opensAt: at };
  if (eventtype.startsWith('close')) return { ...NO_DATES, closesAt: at };
  return eventtype === 'due' ? { ...NO_DATES, dueAt: at } : null;
}

export const hasOwnList = (modulename?: string | null) =>
  modulename === 'quiz' || modulename === 'assign';
