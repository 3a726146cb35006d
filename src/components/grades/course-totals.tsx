import { ChevronRight } from 'lucide-react';
import type { CourseTotal } from '#contract/grades';
import { courseTone } from '../../domain/course-tone';
import { paths } from '../../domain/paths';
import { gradeWords } from '../../messages/grades';
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';
import { Placeholder } from '../common/placeholder';
import { Grade } from '../course/grade';

const classes = slotsOf('courseTotals');

/** Courses that have a total come first. */
export function CourseTotals({ totals }: { totals: CourseTotal[] }) {
  const sorted = totals.toSorted(
    (a, b) => Number(!a.grade) - Number(!b.grade) || a.courseName.localeCompare(b.courseName),
  );
  return (
    <ul className={classes.grid}>
      {sorted.map(({ course, courseName, grade }) => (
        <li key={course}>
          <AppLink
            to={paths.gradebook(course)}
            className={classes.card}
            data-tone={courseTone(course)}
          >
            <span className={classes.name}>
              <Name>{courseName}</Name>
            </span>{' '}
            {grade ? (
              <span className={classes.grade}>
                <Grade grade={grade} />
              </span>
            ) : (
              <span className={slotsOf('text').note}>{gradeWords().noTotal}</span>
            )}
            <ChevronRight size={18} aria-hidden />
          </AppLink>
        </li>
      ))}
    </ul>
  );
}

export function CourseTotalsSkeleton() {
  return <Placeholder count={4} className={classes.grid} block height="4rem" />;
}
