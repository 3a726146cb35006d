import { Lightbulb } from 'lucide-react';
import type { SlotBehaviour } from '#contract/attempts';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Callout } from '../common/callout';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('checkNotes');

interface CheckNotesProps extends Pick<
  SlotBehaviour,
  'problem' | 'displayHint' | 'displayMarking'
> {
  /** The marking is of an answer that has been changed since. */
  isEarlier?: boolean;
}

/** What the platform says after a Check, besides its verdict and the author's feedback. */
export function CheckNotes({ problem, displayHint, displayMarking, isEarlier }: CheckNotesProps) {
  const words = messages.attempt.behaviour;
  return (
    <>
      {problem && (
        <Callout kind="alert">
          <p dir="auto">{problem}</p>
        </Callout>
      )}
      {displayHint && (
        <div className={classes.hint}>
          <p className={classes.hintTitle}>
            <Lightbulb size={16} aria-hidden />
            {words.hint}
          </p>
          <RichText html={displayHint} />
        </div>
      )}
      {displayMarking && (
        <div className={classes.marking}>
          <p>{isEarlier ? words.lastMarking : words.marking}</p>
          <RichText html={displayMarking} />
        </div>
      )}
    </>
  );
}
