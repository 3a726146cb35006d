import { Award, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CourseStanding } from '#contract/standing';
import { courseTone } from '../../domain/course-tone';
import { paths } from '../../domain/paths';
import { statusAt } from '../../domain/standing';
import { messages } from '../../messages';
import { formatPercent } from '../../messages/format';
import { standingWords } from '../../messages/standing';
import { classOf, slotsOf } from '../../theme/classes';
import { Button, LinkButton } from '../common/button';
import { ProgressBar } from '../common/progress-bar';

const classes = slotsOf('courseSummary');

interface CourseSummaryProps {
  courseId: string;
  /** Unset while it loads, and if it fails. */
  standing?: CourseStanding;
  isGuest?: boolean;
  now: number;
  /** Set if the standing has failed to load. */
  onRetry?: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** The course as a whole: progress, what has changed, and the way to its grades. */
export function CourseSummary(props: CourseSummaryProps) {
  const { courseId, standing, isGuest, children } = props;
  const words = standingWords();
  const changed = standing?.modules.filter(({ change }) => change).length ?? 0;
  return (
    <div
      role="group"
      aria-label={words.summary}
      className={classes.root}
      data-tone={courseTone(courseId)}
    >
      {isGuest ? <p>{words.guest}</p> : <Headline {...props} />}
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

/** Always one line, so that the rows below stay put when the standing arrives. */
function Headline({ standing, now, onRetry }: CourseSummaryProps) {
  const words = standingWords();
  if (!standing && !onRetry) return <div className={classes.waiting} />;
  if (!standing) {
    return (
      <p>
        {words.notLoaded}{' '}
        <Button unstyled className={classOf('link')} onClick={onRetry}>
          {messages.tryAgain}
        </Button>
      </p>
    );
  }
  const { progress, modules } = standing;
  if (progress === null) {
    const statuses = modules.map((module) => statusAt(module, now));
    const toDo = statuses.filter((status) => status === 'todo' || status === 'started');
    const overdue = statuses.filter((status) => status === 'overdue');
    return <p className={slotsOf('text').strong}>{words.workload(toDo.length, overdue.length)}</p>;
  }
  return (
    <div className={classes.progress}>
      <span>{words.progress}</span>
      <ProgressBar label={words.progress} value={progress} />
      <strong>{formatPercent(progress)}</strong>
    </div>
  );
}
