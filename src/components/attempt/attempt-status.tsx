import type { SaveState } from '../../domain/outbox';
import type { Progress } from '../../domain/slots';
import { messages } from '../../messages';
import { classesOf } from '../../theme/system';
import { ProgressBar } from '../common/progress-bar';
import { SaveIndicator } from '../question/save-indicator';
import { Countdown } from './countdown';

const classes = classesOf({
  root: {
    display: 'flex',
    flexWrap: 'wrap-reverse',
    alignItems: 'center',
    gap: '3',
    fontSize: 'sm',
  },
  progress: { display: 'grid', gap: '1.5', flex: '1 1 9.5rem' },
  words: {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    columnGap: '2',
    color: 'fg.muted',
  },
});

interface AttemptStatusProps {
  progress: Progress;
  saveState: SaveState;
  /** The deadline by this device's clock. */
  endsAt?: number | null;
}

/** What stays in view during an attempt: progress, whether it is all saved, and the time left. */
export function AttemptStatus({ progress, saveState, endsAt = null }: AttemptStatusProps) {
  const { answered, total } = progress;
  const label = messages.attempt.progress(answered, total);
  return (
    <div className={classes.root}>
      <div className={classes.progress}>
        <div className={classes.words}>
          <span>{label}</span>
          <span role="status">
            {(answered > 0 || saveState !== 'saved') && <SaveIndicator state={saveState} />}
          </span>
        </div>
        <ProgressBar label={label} value={total > 0 ? answered / total : 0} />
      </div>
      {endsAt !== null && <Countdown endsAt={endsAt} />}
    </div>
  );
}
