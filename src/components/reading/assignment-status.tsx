import type { ReactNode } from 'react';
import type { Assignment } from '#contract/reading';
import { deadlineAt, statusAt } from '../../domain/standing';
import { readingWords } from '../../messages/reading';
import { formatMoment, standingWords } from '../../messages/standing';
import { formatWhen } from '../../messages/when';
import { classOf, slotsOf } from '../../theme/classes';
import { LinkButton } from '../common/button';
import { Grade } from '../course/grade';
import { StateBadge } from '../course/state-badge';
import { MoodleLink } from './moodle-link';

const classes = slotsOf('assignmentStatus');

interface AssignmentStatusProps {
  assignment: Assignment;
  now: number;
  children?: ReactNode;
}

/** Where a student stands with an assignment: its grade or deadline first, then the way to hand in. */
export function AssignmentStatus({ assignment, now, children }: AssignmentStatusProps) {
  const words = readingWords().assignment;
  const { grade, submission, isExtended, opensAt, dueAt, closesAt, link } = assignment;
  const status = statusAt(assignment, now);
  const deadline = deadlineAt(assignment, now);
  const dates = [
    [words.dates.opensAt, (opensAt ?? 0) > now ? opensAt : null],
    [words.dates.dueAt, dueAt],
    [words.dates.closesAt, closesAt === dueAt ? null : closesAt],
  ] as const;
  return (
    <section className={classes.root} aria-label={words.status}>
      {grade && (
        <p className={slotsOf('gradebook').figure}>
          <span className={slotsOf('standing').unseen}>{standingWords().grade} </span>
          <Grade grade={grade} />
        </p>
      )}
      {deadline && (
        <p className={classOf('heading')} data-size="lg">
          {formatWhen(deadline.kind, deadline.at, now)}
        </p>
      )}
      <div className={classes.badges}>
        {status === 'todo' && <span className={classOf('badge')}>{words.todo}</span>}
        {status && status !== 'todo' && <StateBadge status={status} isAssignment />}
        {submission?.isLate && <span className={classOf('badge')}>{words.late}</span>}
        {status === 'done' && link && !grade && (
          <span className={classOf('badge')}>{words.notGraded}</span>
        )}
        {isExtended && (
          <span className={classOf('badge')} data-tone="primary">
            {words.extended}
          </span>
        )}
      </div>
      {submission?.isDraft && <p className={slotsOf('text').small}>{words.draftNote}</p>}
      <dl className={classes.dates}>
        {dates.map(
          ([label, time]) =>
            time !== null && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{formatMoment(time, now)}</dd>
              </div>
            ),
        )}
      </dl>
      <HandIn assignment={assignment} />
      {children}
    </section>
  );
}

function HandIn({ assignment: { link, handInLink, status } }: { assignment: Assignment }) {
  const words = readingWords().assignment;
  if (link && handInLink) {
    return status === 'done' ? (
      <MoodleLink to={handInLink} label={words.change} />
    ) : (
      <MoodleLink to={handInLink} label={words.handIn} variant="solid" />
    );
  }
  // A rubric, for one, shows only there.
  if (link) return <MoodleLink to={link} label={readingWords().openOnMoodle} />;
  return (
    handInLink && (
      <LinkButton external to={handInLink}>
        {words.handInElsewhere}
      </LinkButton>
    )
  );
}
