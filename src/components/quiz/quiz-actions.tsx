import { Play, RotateCcw } from 'lucide-react';
import type { Quiz } from '#contract/quizzes';
import type { ListedAttempt, Refusal, StartMode } from '../../domain/attempt-rows';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Countdown } from '../attempt/countdown';
import { Button, LinkButton } from '../common/button';
import { Callout } from '../common/callout';

const classes = slotsOf('quizActions');

interface QuizActionsProps {
  quiz: Pick<Quiz, 'refusals' | 'unsupportedRules' | 'link' | 'hasPartsElsewhere'>;
  /** The cause of the platform's refusal, where the quiz's own rules show it. */
  refusal?: Refusal;
  /** The attempt in progress, if there is one. */
  open?: Pick<ListedAttempt, 'status' | 'endsAt'>;
  hasMistakes?: boolean;
  /** The button whose call is under way. */
  busy?: StartMode;
  onStart: (mode: StartMode) => void;
}

/** The ways into a quiz, or why there is none. */
export function QuizActions({ quiz, refusal, open, hasMistakes, busy, onStart }: QuizActionsProps) {
  const words = messages.quiz;
  if (quiz.unsupportedRules.length > 0) {
    return (
      <Callout title={words.onlyInMoodle}>
        {quiz.unsupportedRules.map((rule) => (
          <p key={rule}>{words.unsupportedRules[rule]}</p>
        ))}
        {quiz.link && (
          <LinkButton to={quiz.link} external className={classes.toMoodle}>
            {words.openInMoodle}
          </LinkButton>
        )}
      </Callout>
    );
  }

  const mode = open ? 'continue' : 'new';
  const refusals = open ? [] : refusal ? [words.refusals[refusal]] : quiz.refusals;
  const canRetry = hasMistakes && mode === 'new' && refusals.length === 0;
  return (
    <div className={classes.root}>
      {refusals.length > 0 && (
        <Callout>
          {refusals.map((reason) => (
            <p key={reason} dir="auto">
              {reason}
            </p>
          ))}
        </Callout>
      )}
      {quiz.hasPartsElsewhere && refusals.length === 0 && <Callout>{words.partsElsewhere}</Callout>}
      {open?.status === 'overdue' && <Callout kind="alert">{words.timeIsUp}</Callout>}
      <div className={classes.buttons}>
        <Button busy={busy === mode} disabled={refusals.length > 0} onClick={() => onStart(mode)}>
          {busy !== mode && <Play aria-hidden />}
          {open ? words.continue : words.start}
        </Button>
        {open?.status === 'inProgress' && open.endsAt && (
          <Countdown endsAt={open.endsAt} isLabelled />
        )}
        {canRetry && (
          <Button variant="outline" busy={busy === 'mistakes'} onClick={() => onStart('mistakes')}>
            {busy !== 'mistakes' && <RotateCcw aria-hidden />}
            {words.retryMistakes}
          </Button>
        )}
      </div>
      {canRetry && <p className={slotsOf('text').note}>{words.retryHint}</p>}
    </div>
  );
}
