import { Flag, OctagonAlert, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { Reaction } from '#contract/reactions';
import { tallyOf, type Tallies } from '../../domain/reactions';
import { messages } from '../../messages';
import { memo } from '../../messages/memo';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const toggles = [
  { reaction: 'flag', Icon: Flag },
  { reaction: 'like', Icon: ThumbsUp },
  { reaction: 'dislike', Icon: ThumbsDown },
  { reaction: 'report', Icon: OctagonAlert },
] as const;

const classes = slotsOf('interactionBar');

interface InteractionBarProps {
  tallies: Tallies;
  inLongQuiz?: boolean;
  onReact: (reaction: Reaction) => void;
}

export const InteractionBar = memo(function InteractionBar({
  tallies,
  inLongQuiz = false,
  onReact,
}: InteractionBarProps) {
  const words = messages.question;
  return (
    <div className={classes.bar}>
      <CommentBox inLongQuiz={inLongQuiz} />
      <div className={classes.toggles}>
        {toggles.map(({ reaction, Icon }) => {
          const { count, byMe } = tallies[tallyOf[reaction]];
          const label = words.reactions[reaction];
          return (
            <Button
              key={reaction}
              unstyled
              className={classes.toggle}
              data-reaction={reaction}
              title={label}
              aria-label={`${label} ${count}`}
              aria-pressed={byMe}
              onClick={() => onReact(reaction)}
            >
              <Icon size={16} aria-hidden />
              {count}
            </Button>
          );
        })}
      </div>
    </div>
  );
});

/** Chrome's autofill lays out every card that has a text field, which freezes a long quiz for a second. */
function CommentBox({ inLongQuiz }: { inLongQuiz: boolean }) {
  const { comment, noComments } = messages.question;
  const box = { className: classes.comment, 'aria-label': comment };
  return inLongQuiz ? (
    <div {...box} role="textbox" aria-disabled>
      {noComments}
    </div>
  ) : (
    <input {...box} disabled placeholder={noComments} />
  );
}
