import { CircleCheckBig, RefreshCw, RotateCcw } from 'lucide-react';
import type { SlotAction } from '#contract/attempts';
import { AnswerStatus, toneOf } from '../../domain/answer-status';
import type { CheckObstacle } from '../../domain/behaviour';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
import { StatusIcon } from '../question/status-icon';

const classes = slotsOf('checkBar');

const icons = { check: CircleCheckBig, tryAgain: RotateCcw, redo: RefreshCw };

interface CheckBarProps {
  actions: SlotAction[];
  /** The verdict again, since on a phone the card's title is often out of sight by now. */
  verdict?: AnswerStatus;
  /** In place of the usual words for `verdict`. */
  verdictLabel?: string;
  triesLeft?: number;
  obstacle?: CheckObstacle;
  busy?: boolean;
  /** The last press got no reply, and the question cannot be read either. */
  isUnconfirmed?: boolean;
  onPress: (action: SlotAction) => void;
}

/** A button that goes while it has the focus would send a keyboard back to the top of the page. */
function handFocusToCard(button: HTMLButtonElement) {
  return () => {
    if (document.activeElement === button)
      button.closest('article')?.focus({ preventScroll: true });
  };
}

/** Check, Try again or Redo, whichever the platform offers now. */
export function CheckBar(props: CheckBarProps) {
  const { actions, verdict, triesLeft, busy, isUnconfirmed, onPress } = props;
  const words = messages.attempt.behaviour;
  const obstacle = actions.includes('check') ? props.obstacle : undefined;
  return (
    <>
      {isUnconfirmed && <Callout kind="alert">{words.unconfirmed}</Callout>}
      <div className={classes.root}>
        <div className={classes.words}>
          <p className={classes.state} aria-live="polite">
            {verdict !== undefined && (
              <span className={classes.verdict} data-tone={toneOf(verdict)}>
                <StatusIcon status={verdict} />
                {props.verdictLabel ?? messages.question.statuses[verdict]}
              </span>
            )}{' '}
            {triesLeft !== undefined && <span>{words.triesLeft(triesLeft)}</span>}
          </p>
          {obstacle && verdict !== AnswerStatus.correct && <p>{words.obstacles[obstacle]}</p>}
        </div>
        {actions.map((action, place) => {
          const Icon = icons[action];
          const isHeld = action === 'check' && obstacle !== undefined;
          // Keyed by its place, so that the focus stays as Check becomes Try again.
          return (
            <Button
              key={place}
              ref={handFocusToCard}
              variant={action === 'redo' ? 'outline' : 'solid'}
              busy={busy}
              aria-disabled={isHeld || undefined}
              onClick={isHeld ? undefined : () => onPress(action)}
            >
              {!busy && <Icon aria-hidden />}
              {words.actions[action]}
            </Button>
          );
        })}
      </div>
    </>
  );
}
