import { progressOf, type SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { AppDialog, type AppDialogProps } from '../common/app-dialog';
import { Callout } from '../common/callout';
import { Navigator } from './navigator';

interface SubmitDialogProps extends Pick<
  AppDialogProps,
  'open' | 'busy' | 'onCancel' | 'finalFocus'
> {
  slots: SlotSummary[];
  /** How many pages of a sequential attempt are still to come. */
  unseenPages?: number;
  onPick: (slot: number) => void;
  onSubmit: () => void;
}

export function SubmitDialog({
  slots,
  unseenPages = 0,
  onPick,
  onSubmit,
  ...dialog
}: SubmitDialogProps) {
  const words = messages.attempt;
  const { answered, total } = progressOf(slots);
  return (
    <AppDialog
      {...dialog}
      title={words.submitTitle}
      text={
        answered < total && unseenPages === 0
          ? words.submitUnanswered(total - answered)
          : words.submitText
      }
      confirmLabel={words.submit}
      onConfirm={onSubmit}
    >
      {unseenPages > 0 && <Callout kind="alert">{words.paging.unseen(unseenPages)}</Callout>}
      <Navigator heading={words.summary} slots={slots} onPick={onPick} />
    </AppDialog>
  );
}
