import { Check, CircleDashed } from 'lucide-react';
import type { Completion, ModuleStanding } from '#contract/standing';
import { deadlineAt, statusAt } from '../../domain/standing';
import { formatMoment, standingWords } from '../../messages/standing';
import { formatWhen } from '../../messages/when';
import { classOf, slotsOf } from '../../theme/classes';
import { Grade } from './grade';
import { StateBadge } from './state-badge';

const classes = slotsOf('standing');

interface RowFactsProps {
  standing: ModuleStanding;
  now: number;
  isAssignment?: boolean;
}

/** A row's grade or state, its next date, and what it still takes to complete it. */
export function RowFacts({ standing, now, isAssignment }: RowFactsProps) {
  const words = standingWords();
  const { grade, change, completion } = standing;
  const status = statusAt(standing, now);
  const deadline = deadlineAt(standing, now);
  const isStateShown = status !== null && status !== 'todo' && !(grade && status === 'done');
  const unmet = completion?.isDone
    ? []
    : (completion?.conditions.filter((one) => !one.isMet) ?? []);
  return (
    <div className={classes.facts}>
      {change && (
        <span className={`${classOf('badge')} ${classes.change}`}>{words.changes[change]}</span>
      )}
      {grade && (
        <span className={`${classOf('badge')} ${classes.grade}`}>
          <span className={classes.unseen}>{words.grade} </span>
          <Grade grade={grade} />
        </span>
      )}
      {isStateShown && <StateBadge status={status} isAssignment={isAssignment} />}
      {deadline && (
        <span className={classes.deadline}>
          <strong>{formatWhen(deadline.kind, deadline.at, now)}</strong>{' '}
          <time dateTime={new Date(deadline.at).toISOString()}>
            {formatMoment(deadline.at, now)}
          </time>
        </span>
      )}
      {unmet.length > 0 && (
        <span className={classes.conditions}>
          {words.toComplete(unmet.map(({ text }) => text).join(' · '))}
        </span>
      )}
    </div>
  );
}

interface CompletionMarkProps {
  name: string;
  completion: Completion;
  onTick: (isDone: boolean) => void;
}

/** A box where the student does the ticking, and a bare mark where the platform does. */
export function CompletionMark({ name, completion, onTick }: CompletionMarkProps) {
  const words = standingWords();
  const { isDone, canTick } = completion;
  if (!canTick) {
    const label = isDone ? words.complete : words.incomplete;
    return (
      <span className={classes.mark} role="img" aria-label={label} title={label} data-done={isDone}>
        {isDone ? <Check strokeWidth={2.5} /> : <CircleDashed />}
      </span>
    );
  }
  const { input, box } = slotsOf('checkField');
  return (
    <label className={classes.mark} title={words.tick(name)}>
      <input
        type="checkbox"
        className={input}
        aria-label={words.tick(name)}
        checked={isDone}
        onChange={({ target }) => onTick(target.checked)}
      />
      <span className={box}>{isDone && <Check size={14} strokeWidth={3} aria-hidden />}</span>
    </label>
  );
}
