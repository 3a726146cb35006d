import { Flag, OctagonAlert, ThumbsDown, ThumbsUp } from 'lucide-react';
import { memo } from 'react';
import type { Reaction } from '#contract/reactions';
import { tallyOf, type Tallies } from '../../domain/reactions';
import { messages } from '../../messages';
import { springy } from '../../theme/styles';
import { classesOf } from '../../theme/system';

const toggles = [
  { reaction: 'flag', Icon: Flag },
  { reaction: 'like', Icon: ThumbsUp },
  { reaction: 'dislike', Icon: ThumbsDown },
  { reaction: 'report', Icon: OctagonAlert },
] as const;

const classes = classesOf({
  bar: {
    display: 'flex',
    flexWrap: 'wrap-reverse',
    alignItems: 'center',
    columnGap: '3',
    rowGap: '1',
    paddingInline: { base: '4', sm: '6' },
    paddingTop: '1.5',
    paddingBottom: { base: '3', md: '1.5' },
    borderTopWidth: '1px',
  },
  comment: {
    flex: '999 1 16rem',
    minWidth: 0,
    height: '8',
    paddingInline: '3',
    borderRadius: 'full',
    bg: 'bg.muted',
    fontSize: 'xs',
    lineHeight: '2rem',
    color: 'fg.muted',
    truncate: true,
    cursor: 'not-allowed',
    _placeholder: { color: 'fg.muted', opacity: 1 },
  },
  toggles: { display: 'flex', flex: '1 1 auto', justifyContent: 'space-between', gap: '1' },
  toggle: {
    ...springy,
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '1.5',
    minWidth: '14',
    height: 'touch',
    paddingInline: '2',
    borderRadius: 'md',
    color: 'fg.muted',
    fontSize: 'sm',
    cursor: 'pointer',
    '&[aria-pressed=true]': {
      bg: 'primary.subtle',
      color: 'primary.fg',
      '& svg': { fill: 'primary.muted' },
    },
  },
});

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
            <button
              key={reaction}
              type="button"
              className={classes.toggle}
              data-reaction={reaction}
              title={label}
              aria-label={`${label} ${count}`}
              aria-pressed={byMe}
              onClick={() => onReact(reaction)}
            >
              <Icon size={18} aria-hidden />
              {count}
            </button>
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
