import type { Side } from '../../domain/outbox';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('conflict');

interface ConflictPanelProps {
  /** Each side's answer, as HTML. */
  answers: Record<Side, string>;
  onKeep: (side: Side) => void;
}

/** Two devices gave different answers. The student sees both and chooses. */
export function ConflictPanel({ answers, onKeep }: ConflictPanelProps) {
  const words = messages.attempt;
  return (
    <Callout kind="alert" title={words.conflict}>
      <div className={classes.sides}>
        {(['mine', 'theirs'] as const).map((side) => (
          <div key={side} className={classes.side}>
            <p className={classes.label}>{words.conflictSides[side]}</p>
            <RichText html={answers[side] || words.blank} />
            <Button
              variant="outline"
              size="sm"
              className={classes.keep}
              onClick={() => onKeep(side)}
            >
              {words.keep[side]}
            </Button>
          </div>
        ))}
      </div>
    </Callout>
  );
}
