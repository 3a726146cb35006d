import type { Day } from '../../domain/agenda';
import { courseTone } from '../../domain/course-tone';
import { daysFrom } from '../../domain/days';
import { formatDay, homeWords } from '../../messages/home';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const MAX_DOTS = 3;

const classes = slotsOf('dayGrid');

interface DayGridProps {
  label: string;
  days: Day[];
  now: number;
  onPick: (start: number) => void;
}

/** Seven days to a row, with a dot in its course's colour for each thing on a day. */
export function DayGrid({ label, days, now, onPick }: DayGridProps) {
  return (
    <div role="group" aria-label={label} className={classes.root}>
      {days.map(({ start, items }) => {
        const look = {
          className: classes.day,
          'aria-current': daysFrom(now, start) === 0 ? ('date' as const) : undefined,
        };
        const face = (
          <>
            <span className={classes.weekday}>{formatDay(start, 'weekday')}</span>{' '}
            <span className={classes.date}>{new Date(start).getDate()}</span>
            <span className={classes.dots}>
              {items.slice(0, MAX_DOTS).map(({ _id, course }) => (
                <span key={_id} data-tone={course ? courseTone(course) : 'neutral'} />
              ))}
            </span>
          </>
        );
        return items.length === 0 ? (
          <div key={start} {...look} aria-hidden>
            {face}
          </div>
        ) : (
          <Button
            key={start}
            {...look}
            unstyled
            aria-label={homeWords().day(formatDay(start, 'short'), items.length)}
            onClick={() => onPick(start)}
          >
            {face}
          </Button>
        );
      })}
    </div>
  );
}
