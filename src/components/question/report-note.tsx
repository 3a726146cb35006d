import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const classes = slotsOf('interactionBar');

interface ReportNoteProps {
  hasReason: boolean;
  /** Puts focus back on its button, once the form has gone. */
  takesFocus?: boolean;
  onExplain: () => void;
  /** The form for a reason, while it is open. */
  children?: ReactNode;
}

/** Under a question that the student has reported. */
export function ReportNote({ hasReason, takesFocus, onExplain, children }: ReportNoteProps) {
  const words = messages.question.reported;
  if (children) return <div className={classes.reason}>{children}</div>;
  return (
    <div className={classes.note}>
      {hasReason ? words.withReason : words.plain}
      <Button variant="ghost" size="sm" autoFocus={takesFocus} onClick={onExplain}>
        {hasReason ? words.change : words.add}
      </Button>
    </div>
  );
}
