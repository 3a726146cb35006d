import { BookOpen } from 'lucide-react';
import type { AgendaItem, MyCourse } from '#contract/week';
import { courseTone } from '../../domain/course-tone';
import { paths } from '../../domain/paths';
import { formatPercent } from '../../messages/format';
import { homeWords } from '../../messages/home';
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';

const classes = slotsOf('homeTile');

interface CourseTilesProps {
  courses: MyCourse[];
  /** What is still to do, in any course. */
  deadlines?: AgendaItem[];
}

export function CourseTiles({ courses, deadlines = [] }: CourseTilesProps) {
  const words = homeWords().courses;
  return (
    <ul className={classes.grid}>
      {courses.map(({ _id, name, progress }) => {
        const due = deadlines.filter(({ course }) => course === _id).length;
        return (
          <li key={_id} className={classes.course} data-tone={courseTone(_id)}>
            <div className={classes.top}>
              <span className={classes.courseIcon}>
                <BookOpen aria-hidden />
              </span>
              {progress !== null && <Ring label={words.progress(name)} share={progress} />}
            </div>
            <AppLink to={paths.course(_id)} className={classes.name} data-opener>
              <Name>{name}</Name>
            </AppLink>
            {due > 0 && <p className={classes.detail}>{words.due(due)}</p>}
          </li>
        );
      })}
    </ul>
  );
}

function Ring({ label, share }: { label: string; share: number }) {
  const percent = Math.round(share * 100);
  const circle = { cx: 22, cy: 22, r: 20, pathLength: 100 };
  return (
    <div className={classes.ring} role="progressbar" aria-label={label} aria-valuenow={percent}>
      <svg viewBox="0 0 44 44" aria-hidden>
        <circle {...circle} />
        {percent > 0 && (
          <circle {...circle} strokeDasharray={`${percent} 100`} strokeLinecap="round" />
        )}
      </svg>
      <span>{formatPercent(share)}</span>
    </div>
  );
}
