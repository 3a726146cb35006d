import { PencilLine, Timer } from 'lucide-react';
import type { OpenAttempt } from '#contract/week';
import { paths } from '../../domain/paths';
import { homeWords } from '../../messages/home';
import { formatRelative } from '../../messages/when';
import { slotsOf } from '../../theme/classes';
import { LinkButton } from '../common/button';
import { Name } from '../common/name';

const classes = slotsOf('continueCard');

function stateOf({ deadline, startedAt }: OpenAttempt, now: number): string {
  const words = homeWords().attempts;
  if (deadline === null) return words.started(formatRelative(Math.min(startedAt, now), now));
  return deadline > now ? words.ends(formatRelative(deadline, now)) : words.timeUp;
}

/** The attempts that are open, each one tap from its questions. */
export function ContinueCards({ attempts, now }: { attempts: OpenAttempt[]; now: number }) {
  const words = homeWords().attempts;
  return (
    <ul className={classes.list} aria-label={words.title}>
      {attempts.map((attempt) => {
        const Icon = attempt.deadline === null ? PencilLine : Timer;
        return (
          <li key={attempt._id} className={classes.card}>
            <div className={classes.words}>
              <p className={classes.state}>
                <Icon size={14} aria-hidden />
                {stateOf(attempt, now)}
              </p>
              <p className={classes.name}>
                <Name>{attempt.quizName}</Name>
              </p>
              <p className={classes.detail}>
                <Name>{attempt.courseName}</Name>
              </p>
            </div>
            <LinkButton
              to={paths.attempt(attempt._id)}
              size="sm"
              className={classes.button}
              aria-label={`${words.resume}: ${attempt.quizName}`}
              data-opener
            >
              {words.resume}
            </LinkButton>
          </li>
        );
      })}
    </ul>
  );
}
