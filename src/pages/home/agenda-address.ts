import { daysFrom, writeDay } from '../../domain/days';
import { paths } from '../../domain/paths';

/** The agenda from a day on. Today's has no date in it, so that it is still today's tomorrow. */
export function agendaFrom(day: number, now: number): string {
  return daysFrom(now, day) === 0 ? paths.agenda : `${paths.agenda}?from=${writeDay(day)}`;
}
