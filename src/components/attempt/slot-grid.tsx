import { Flag, Lock, Split } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { AnswerStatus, toneOf } from '../../domain/answer-status';
import { NAVIGATOR_COLUMNS } from '../../domain/constants';
import type { SlotSummary } from '../../domain/slots';
import { language, languages, messages } from '../../messages';
import { memo } from '../../messages/memo';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { questionTitle } from '../question/question-card';
import { StatusIcon } from '../question/status-icon';

const classes = slotsOf('navigator');

interface SlotGridProps {
  slots: SlotSummary[];
  /** The slot that is being read. */
  current?: number;
  /** In a dialog, it takes the focus as that opens. */
  autoFocus?: boolean;
  /** Keep it stable, or every cell is drawn again on each tap. */
  onPick: (slot: number) => void;
}

/**
 * A button for each question: hollow until answered, then filled, then marked by its grading.
 * It is one Tab stop, with the arrow keys moving inside it.
 */
export function SlotGrid({ slots, current, autoFocus = false, onPick }: SlotGridProps) {
  const [focused, setFocused] = useState<number>();
  const find = (wanted?: number) => slots.find(({ slot }) => slot === wanted);
  const next = slots.find(({ slot }) => slot >= (current ?? 0));
  const tabStop = find(focused) ?? next ?? slots.at(-1);

  return (
    <div
      role="toolbar"
      className={classes.grid}
      aria-label={messages.attempt.questions}
      onKeyDown={moveFocus}
      onFocus={({ target }) => setFocused(Number(target.dataset.slot))}
      onBlur={() => setFocused(undefined)}
    >
      {slots.map((summary) => (
        <Cell
          key={summary.slot}
          {...summary}
          isCurrent={summary.slot === current}
          isTabStop={summary === tabStop}
          autoFocus={autoFocus}
          onPick={onPick}
        />
      ))}
    </div>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.metaKey) return;
  const cells = [...event.currentTarget.children] as HTMLElement[];
  const at = cells.indexOf(event.target as HTMLElement);
  const rightwards = languages[language].dir === 'rtl' ? -1 : 1;
  const targets: Partial<Record<string, number>> = {
    ArrowRight: at + rightwards,
    ArrowLeft: at - rightwards,
    ArrowDown: at + NAVIGATOR_COLUMNS,
    ArrowUp: at - NAVIGATOR_COLUMNS,
    Home: 0,
    End: cells.length - 1,
  };
  const to = targets[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cells[to]?.focus({ preventScroll: true });
}

interface CellProps extends SlotSummary, Pick<SlotGridProps, 'autoFocus' | 'onPick'> {
  isCurrent: boolean;
  isTabStop: boolean;
}

const Cell = memo(function Cell(props: CellProps) {
  const { slot, number, status, flagged, hasConflict, isCurrent, isTabStop, onPick } = props;
  const isHollow = status === null || status === AnswerStatus.notYetAnswered;
  return (
    <Button
      unstyled
      className={classes.cell}
      tone={isHollow || hasConflict ? 'neutral' : toneOf(status)}
      tabIndex={isTabStop ? 0 : -1}
      data-slot={slot}
      data-conflict={hasConflict || undefined}
      data-autofocus={(props.autoFocus && isTabStop) || undefined}
      aria-current={isCurrent || undefined}
      aria-label={flagged ? messages.question.flagged(labelOf(props)) : labelOf(props)}
      onClick={() => onPick(slot)}
    >
      {number ?? messages.question.informationMark}
      {hasConflict ? (
        <Split size={12} aria-hidden />
      ) : (
        status !== null && <StatusIcon status={status} size={12} />
      )}
      {props.standing === 'notOpenYet' && <Lock size={12} aria-hidden />}
      {flagged && <Flag className={classes.flag} size={10} aria-hidden />}
    </Button>
  );
});

function labelOf({ number, status, hasConflict, standing }: SlotSummary): string {
  const words = messages.question;
  const title = questionTitle({ number });
  if (status === null) return title;
  if (standing) return words.withStatus(title, messages.attempt.behaviour[standing]);
  if (hasConflict) return words.withStatus(title, messages.attempt.saveStates.conflict);
  return words.withStatus(
    title,
    status === AnswerStatus.saved ? words.answered : words.statuses[status],
  );
}
