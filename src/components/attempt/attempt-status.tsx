import type { Paging } from '#contract/attempts';
import type { SaveState } from '../../domain/outbox';
import type { Progress } from '../../domain/slots';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { ProgressBar } from '../common/progress-bar';
import { SaveIndicator } from '../question/save-indicator';
import { Countdown } from './countdown';

const classes = slotsOf('attemptStatus');

interface AttemptStatusProps {
  progress: Progress;
  /** In a sequential attempt, `progress` is that of this page alone. */
  paging?: Paging;
  saveState: SaveState;
  /** The deadline by this device's clock. */
  endsAt?: number | null;
}

/** What stays in view during an attempt: progress, whether it is all saved, and the time left. */
export function AttemptStatus({ progress, paging, saveState, endsAt = null }: AttemptStatusProps) {
  const { answered, total } = progress;
  const words = messages.attempt;
  const share = total > 0 ? answered / total : 0;
  const label = paging
    ? words.paging.position(paging.page + 1, paging.pageCount)
    : words.progress(answered, total);
  return (
    <div className={classes.root}>
      <div className={classes.progress}>
        <div className={classes.words}>
          <span aria-live={paging && 'polite'}>{label}</span>
          <span role="status">
            {(answered > 0 || saveState !== 'saved') && <SaveIndicator state={saveState} />}
          </span>
        </div>
        <ProgressBar
          label={label}
          value={paging ? (paging.page + share) / paging.pageCount : share}
        />
      </div>
      {endsAt !== null && <Countdown endsAt={endsAt} />}
    </div>
  );
}
