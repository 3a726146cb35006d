import { progressOf, type SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { AppDialog, type AppDialogProps } from '../common/app-dialog';
import { Navigator } from './navigator';

interface SubmitDialogProps extends Pick<
  AppDialogProps,
  'open' | 'busy' | 'onCancel' | 'finalFocus'
> {
  slots: SlotSummary[];
  onPick: (slot: number) => void;
  onSubmit: () => void;
}

export function SubmitDialog({ slots, onPick, onSubmit, ...dialog }: SubmitDialogProps) {
  const words = messages.attempt;
  const { answered, total } = progressOf(slots);
  return (
    <AppDialog
      {...dialog}
      title={words.submitTitle}
      text={answered < total ? words.submitUnanswered(total - answered) : words.submitText}
      confirmLabel={words.submit}
      onConfirm={onSubmit}
    >
      <Navigator heading={words.summary} slots={slots} onPick={onPick} />
    </AppDialog>
  );
}
