import type { AttemptSummary } from '#contract/attempts';
import { highestGrade, isFinished, rowTone } from '../../domain/attempt-rows';
import { SKELETONS } from '../../domain/constants';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { formatDateTime, formatGrade } from '../../messages/format';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { LoadingRegion, Skeleton } from '../common/loading-region';

const classes = slotsOf('attemptsTable');

interface AttemptsTableProps {
  attempts: AttemptSummary[];
  maxGrade: number;
  decimals?: number;
}

/** Amber is in progress, green the highest grade, red a grade of 0. */
export function AttemptsTable({ attempts, maxGrade, decimals }: AttemptsTableProps) {
  const words = messages.quiz;
  const highest = highestGrade(attempts);
  const columns = [
    words.attempt,
    words.state,
    words.gradeOutOf(formatGrade(maxGrade, decimals)),
    words.review,
  ];
  return (
    <div className={classes.frame}>
      <table className={classes.table} aria-label={words.summary}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {attempts.map((attempt) => {
            const tone = rowTone(attempt, highest);
            return (
              <tr key={attempt._id} className={classes.row} data-tone={tone}>
                <th scope="row">{attempt.number}</th>
                <td>
                  {words.statuses[attempt.status]}
                  {attempt.finishedAt !== null && (
                    <small>{formatDateTime(attempt.finishedAt)}</small>
                  )}
                </td>
                <td>
                  {attempt.grades === null ? (
                    isFinished(attempt) && <small>{words.noGrade}</small>
                  ) : (
                    <>
                      {formatGrade(attempt.grades, decimals)}
                      {tone === 'success' && <small>{words.best}</small>}
                    </>
                  )}
                </td>
                <td>{isFinished(attempt) && <ReviewLink attempt={attempt} />}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function ReviewLink({ attempt }: { attempt: AttemptSummary }) {
  if (!attempt.reviewable) return <small>{messages.quiz.noReview}</small>;
  return (
    <AppLink to={paths.attempt(attempt._id)} className={`${classOf('link')} ${classes.review}`}>
      {messages.quiz.review}
    </AppLink>
  );
}

export function AttemptsTableSkeleton() {
  return (
    <LoadingRegion count={SKELETONS.attemptRows} className={classes.skeleton}>
      {[1, 5, 2, 2].map((share, column) => (
        <Skeleton key={column} flex={share} height="1.5rem" />
      ))}
    </LoadingRegion>
  );
}
