import { CircleCheck, CloudDownload, CloudOff, Pause, Trash2 } from 'lucide-react';
import { useState } from 'react';
import {
  missingItems,
  savedShare,
  savedSize,
  sizeOf,
  type SavedCourse,
} from '../../domain/offline';
import { formatFileSize } from '../../messages/format';
import { offlineWords } from '../../messages/offline';
import { classOf, slotsOf } from '../../theme/classes';
import { AppDialog } from '../common/app-dialog';
import { AppLink } from '../common/app-link';
import { Button } from '../common/button';
import { IconButton } from '../common/icon-button';
import { Name } from '../common/name';
import { ProgressBar } from '../common/progress-bar';

const classes = slotsOf('savedCourse');
const text = slotsOf('text');

export interface SavedCourseRowProps {
  course: SavedCourse;
  activity: 'saving' | 'waiting' | 'resting';
  /** The bytes that have come of the item under way. */
  received: number;
  /** Why the last run left something out. */
  problem?: string;
  /** In a list, the row is headed by a link to its course. */
  to?: string;
  onPause: () => void;
  onResume: () => void;
  onRemove: () => void;
}

function describe({ course, activity, received }: SavedCourseRowProps) {
  const words = offlineWords();
  const missing = missingItems(course);
  if (activity === 'waiting') return { Icon: CloudOff, state: words.waiting, detail: words.goesOn };
  if (activity === 'saving') {
    const total = sizeOf(course.items);
    const done = Math.min(total, total - sizeOf(missing) + received);
    const detail = words.progress(formatFileSize(done), formatFileSize(total));
    return { Icon: CloudDownload, state: words.saving, detail };
  }
  if (missing.length === 0) {
    return { Icon: CircleCheck, state: words.saved, detail: formatFileSize(savedSize(course)) };
  }
  const detail = words.missing(missing.length, formatFileSize(sizeOf(missing)));
  return { Icon: CloudDownload, state: words.partly, detail };
}

/** How much of a course is on the device, and what can be done about it. */
export function SavedCourseRow(props: SavedCourseRowProps) {
  const { course, activity, received, problem, to, onPause, onResume } = props;
  const words = offlineWords();
  const { Icon, state, detail } = describe(props);
  const isResting = activity === 'resting';

  return (
    <div className={classes.root}>
      <div className={classes.line}>
        <Icon size={20} aria-hidden />
        <div className={classes.words}>
          {to && (
            <AppLink to={to} className={`${classOf('link')} ${text.strong}`}>
              <Name>{course.name}</Name>
            </AppLink>
          )}
          <p role="status" className={text.small}>
            {state}
          </p>
          <p className={text.note}>{detail}</p>
        </div>
        {isResting ? (
          <RemoveButton {...props} />
        ) : (
          <IconButton icon={Pause} label={words.pause} onClick={onPause} />
        )}
      </div>
      {!isResting && <ProgressBar label={words.saving} value={savedShare(course, received)} />}
      {isResting && missingItems(course).length > 0 && (
        <>
          {problem && <p className={text.note}>{problem}</p>}
          <Button variant="subtle" size="sm" onClick={onResume}>
            {words.resume}
          </Button>
        </>
      )}
    </div>
  );
}

function RemoveButton({ course, onRemove }: SavedCourseRowProps) {
  const words = offlineWords();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <IconButton
        icon={Trash2}
        tone="neutral"
        label={words.removeNamed(course.name)}
        title={words.remove}
        onClick={() => setAsking(true)}
      />
      <AppDialog
        open={isAsking}
        title={words.removeTitle}
        text={words.removeText(formatFileSize(savedSize(course)))}
        confirmLabel={words.remove}
        onConfirm={() => {
          setAsking(false);
          onRemove();
        }}
        onCancel={() => setAsking(false)}
      />
    </>
  );
}
