import type { OfflineItem } from '#contract/week';
import { sizeOf } from '../../domain/offline';
import { messages } from '../../messages';
import { formatFileSize } from '../../messages/format';
import { offlineWords } from '../../messages/offline';
import { slotsOf } from '../../theme/classes';
import { AppDialog } from '../common/app-dialog';

const classes = slotsOf('savedCourse');
const text = slotsOf('text');

interface SaveDialogProps {
  open: boolean;
  items: OfflineItem[];
  onConfirm: () => void;
  onCancel: () => void;
}

/** What saving a course will cost, before any of it is fetched. */
export function SaveDialog({ items, onConfirm, ...dialog }: SaveDialogProps) {
  const words = offlineWords();
  if (items.length === 0) {
    return (
      <AppDialog {...dialog} title={words.save} text={words.nothing} cancelLabel={messages.close} />
    );
  }

  const kinds = (['resource', 'page', 'book', 'quiz'] as const)
    .map((type) => ({ type, some: items.filter((item) => item.type === type) }))
    .filter(({ some }) => some.length > 0);
  const size = formatFileSize(sizeOf(items));
  return (
    <AppDialog
      {...dialog}
      title={words.save}
      text={words.offer}
      confirmLabel={words.confirm}
      onConfirm={onConfirm}
    >
      <div className={classes.root}>
        {kinds.map(({ type, some }) => (
          <p key={type} className={classes.size}>
            <span>{words.counts[type](some.length)}</span>
            {sizeOf(some) > 0 && <span>{formatFileSize(sizeOf(some))}</span>}
          </p>
        ))}
        <hr />
        <p className={`${classes.size} ${text.strong}`}>
          <span>{words.total}</span>
          <span>{items.some((item) => item.size === null) ? words.atLeast(size) : size}</span>
        </p>
        <p className={text.note}>
          {kinds[0]?.type === 'resource' && words.reader} {words.notSaved}
        </p>
      </div>
    </AppDialog>
  );
}
