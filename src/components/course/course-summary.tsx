import { Award, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CourseStanding } from '#contract/standing';
import { courseTone } from '../../domain/course-tone';
import { paths } from '../../domain/paths';
import { formatPercent } from '../../messages/format';
import { standingWords } from '../../messages/standing';
import { slotsOf } from '../../theme/classes';
import { LinkButton } from '../common/button';
import { ProgressBar } from '../common/progress-bar';

const classes = slotsOf('courseSummary');

interface CourseSummaryProps {
  courseId: string;
  /** Unset while it loads, and if it fails. */
  standing?: CourseStanding;
  isGuest?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

/** The course as a whole: progress, what has changed, and the way to its grades. */
export function CourseSummary({ courseId, standing, isGuest, children }: CourseSummaryProps) {
  const words = standingWords();
  const progress = standing?.progress ?? null;
  const changed = standing?.modules.filter(({ change }) => change).length ?? 0;
  return (
    <div
      role="group"
      aria-label={words.summary}
      className={classes.root}
      data-tone={courseTone(courseId)}
    >
      {progress !== null && (
        <div className={classes.progress}>
          <span>{words.progress}</span>
          <ProgressBar label={words.progress} value={progress} />
          <strong>{formatPercent(progress)}</strong>
        </div>
      )}
      {isGuest && <p>{words.guest}</p>}
      {changed > 0 && (
        <p className={classes.changed}>
          <Sparkles size={16} aria-hidden />
          {words.changed(changed)}
        </p>
      )}
      <div className={classes.actions}>
        {(standing?.hasGrades ?? !isGuest) && (
          <LinkButton to={paths.gradebook(courseId)} size="sm" variant="outline">
            <Award aria-hidden />
            {words.grades}
          </LinkButton>
        )}
        {children}
      </div>
    </div>
  );
}
