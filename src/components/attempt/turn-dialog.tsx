import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { AppDialog, type AppDialogProps } from '../common/app-dialog';
import { Callout } from '../common/callout';

interface TurnDialogProps extends Pick<
  AppDialogProps,
  'open' | 'busy' | 'onConfirm' | 'onCancel' | 'finalFocus'
> {
  unanswered: number;
  /** Why the last try failed, in words. While `busy`, it is the turn that failed and not a save. */
  failure?: string;
}

/** The last word before a sequential attempt's page is left for good. */
export function TurnDialog({ unanswered, failure, ...dialog }: TurnDialogProps) {
  const words = messages.attempt.paging;
  return (
    <AppDialog
      {...dialog}
      title={words.leaveTitle}
      text={words.leaveText}
      confirmLabel={words.next}
      cancelLabel={words.stay}
    >
      {unanswered > 0 && <p className={slotsOf('text').strong}>{words.unanswered(unanswered)}</p>}
      {failure && (
        <Callout kind="alert" title={dialog.busy ? words.stillTurning : words.notSaved}>
          {failure}
        </Callout>
      )}
    </AppDialog>
  );
}
