import { Flex, Link, Skeleton } from '@chakra-ui/react';
import { Trophy } from 'lucide-react';
import type { AttemptSummary } from '#contract/attempts';
import { highestGrade, isFinished, rowTone } from '../../domain/attempt-rows';
import { SKELETONS } from '../../domain/constants';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { formatDateTime, formatGrade } from '../../messages/format';
import { surface, toned } from '../../theme/styles';
import { classesOf } from '../../theme/system';
import { AppLink } from '../common/app-link';
import { LoadingRegion } from '../common/loading-region';
import { Panel } from '../common/panel';

const classes = classesOf({
  frame: { ...surface, overflowX: 'auto' },
  table: {
    width: 'full',
    fontSize: { base: 'sm', sm: 'md' },
    '& :is(th, td)': {
      paddingInline: { base: '2.5', sm: '5' },
      paddingBlock: '3',
      textAlign: 'start',
    },
    '& thead th': {
      color: 'fg.muted',
      fontSize: { base: 'xs', sm: 'sm' },
      fontWeight: 'medium',
      whiteSpace: 'nowrap',
    },
    '& small': { display: 'block', fontSize: 'xs', fontWeight: 'normal', color: 'fg.muted' },
  },
  row: {
    ...toned,
    borderTopWidth: '1px',
    fontWeight: 'medium',
    '&:not([data-tone=neutral])': { bg: 'colorPalette.subtle', color: 'colorPalette.fg' },
  },
});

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
                    <Flex align="center" gap="1.5">
                      {formatGrade(attempt.grades, decimals)}
                      {tone === 'success' && (
                        <Trophy size={15} role="img" aria-label={words.best} />
                      )}
                    </Flex>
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
    <Link asChild minHeight="touch" marginBlock="-2" textDecoration="underline">
      <AppLink to={paths.attempt(attempt._id)}>{messages.quiz.review}</AppLink>
    </Link>
  );
}

export function AttemptsTableSkeleton() {
  return (
    <Panel>
      <LoadingRegion count={SKELETONS.attemptRows} gap="7">
        <Flex gap="6">
          {[1, 5, 2, 2].map((share, column) => (
            <Skeleton key={column} flex={share} height="6" />
          ))}
        </Flex>
      </LoadingRegion>
    </Panel>
  );
}
