import { Flag } from 'lucide-react';
import { memo } from 'react';
import { AnswerStatus, toneOf } from '../../domain/answer-status';
import { NAVIGATOR_COLUMNS } from '../../domain/constants';
import type { SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { springy, toned } from '../../theme/styles';
import { classesOf } from '../../theme/system';
import { questionTitle } from '../question/question-card';
import { StatusIcon } from '../question/status-icon';

const classes = classesOf({
  grid: {
    display: 'grid',
    gridTemplateColumns: `repeat(${NAVIGATOR_COLUMNS}, minmax(0, 1fr))`,
    gap: '1.5',
  },
  flag: { position: 'absolute', top: '3px', insetInlineEnd: '3px', fill: 'currentColor' },
  cell: {
    position: 'relative',
    ...springy,
    ...toned,
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '0.5',
    height: 'touch',
    borderWidth: '1px',
    borderRadius: 'md',
    borderColor: 'colorPalette.muted',
    bg: 'colorPalette.subtle',
    color: 'colorPalette.fg',
    fontSize: 'sm',
    fontWeight: 'medium',
    lineHeight: 1,
    cursor: 'pointer',
    '&[data-tone=neutral]': { colorPalette: 'neutral', bg: 'transparent' },
    '&[data-tone=primary]': {
      colorPalette: 'primary',
      bg: 'primary.solid',
      borderColor: 'primary.solid',
      color: 'primary.contrast',
    },
  },
});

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
    <button
      type="button"
      className={classes.cell}
      data-tone={isHollow ? 'neutral' : toneOf(status)}
      aria-label={flagged ? words.flagged(label) : label}
      onClick={() => onPick(slot)}
    >
      {number ?? words.informationMark}
      {status !== null && <StatusIcon status={status} size={12} />}
      {flagged && <Flag className={classes.flag} size={10} aria-hidden />}
    </button>
  );
});
