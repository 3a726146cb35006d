import type { ReactNode } from 'react';
import { toneOf } from '../../domain/answer-status';
import { statusOfOutcome, type Outcome, type OutcomeCount } from '../../domain/score';
import { messages } from '../../messages';
import { formatPercent } from '../../messages/format';
import { slotsOf } from '../../theme/classes';
import { StatusIcon } from '../question/status-icon';

const classes = slotsOf('scoreCard');

const toneFor = (outcome: Outcome) => toneOf(statusOfOutcome[outcome]);

interface ScoreCardProps {
  /** In words, such as "8/10". */
  grade: string;
  /** From 0 to 1. Left out while there is no grade. */
  share?: number;
  counts: OutcomeCount[];
  /** The next steps. */
  children?: ReactNode;
}

/** What a review leads with. */
export function ScoreCard({ grade, share, counts, children }: ScoreCardProps) {
  const words = messages.attempt;
  return (
    <section className={classes.root} aria-label={words.score}>
      <p className={classes.headline}>
        <span className={classes.grade}>{grade}</span>{' '}
        {share !== undefined && <bdi className={classes.share}>{formatPercent(share)}</bdi>}
      </p>
      {counts.length > 0 && (
        <>
          <div className={classes.bar} aria-hidden>
            {counts.map(
              ({ outcome, count }) =>
                count > 0 && (
                  <span
                    key={outcome}
                    data-tone={toneFor(outcome)}
                    data-outcome={outcome}
                    style={{ flex: count }}
                  />
                ),
            )}
          </div>
          <ul className={classes.counts}>
            {counts.map(({ outcome, count }) => (
              <li
                key={outcome}
                className={classes.count}
                data-tone={count > 0 ? toneFor(outcome) : 'neutral'}
              >
                <StatusIcon status={statusOfOutcome[outcome]} size={14} />
                {words.outcomes[outcome](count)}
              </li>
            ))}
          </ul>
        </>
      )}
      <div className={classes.steps}>{children}</div>
    </section>
  );
}
