import { Flag } from 'lucide-react';
import { AnswerStatus, toneOf } from '../../domain/answer-status';
import type { SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { memo } from '../../messages/memo';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { questionTitle } from '../question/question-card';
import { StatusIcon } from '../question/status-icon';

const classes = slotsOf('navigator');

interface SlotGridProps {
  slots: SlotSummary[];
  /** Keep it stable, or every cell is drawn again on each tap. */
  onPick: (slot: number) => void;
}

/** A button for each question: hollow until answered, then filled, then marked by its grading. */
export function SlotGrid({ slots, onPick }: SlotGridProps) {
  return (
    <div className={classes.grid}>
      {slots.map((summary) => (
        <Cell key={summary.slot} {...summary} onPick={onPick} />
      ))}
    </div>
  );
}

const Cell = memo(function Cell({
  slot,
  number,
  status,
  flagged,
  onPick,
}: SlotSummary & Pick<SlotGridProps, 'onPick'>) {
  const words = messages.question;
  const title = questionTitle({ number });
  const isHollow = status === null || status === AnswerStatus.notYetAnswered;
  const label =
    status === null
      ? title
      : words.withStatus(
          title,
          status === AnswerStatus.saved ? words.answered : words.statuses[status],
        );
  return (
    <Button
      unstyled
      className={classes.cell}
      tone={isHollow ? 'neutral' : toneOf(status)}
      aria-label={flagged ? words.flagged(label) : label}
      onClick={() => onPick(slot)}
    >
      {number ?? words.informationMark}
      {status !== null && <StatusIcon status={status} size={12} />}
      {flagged && <Flag className={classes.flag} size={10} aria-hidden />}
    </Button>
  );
});
