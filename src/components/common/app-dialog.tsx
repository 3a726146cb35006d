import { Dialog } from '@ark-ui/react/dialog';
import { Portal } from '@ark-ui/react/portal';
import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { WithDirection } from '../../theme/with-direction';
import { Button } from './button';
import { useCloseOnBack } from './close-on-back';
import { Name } from './name';

const classes = slotsOf('dialog');

export interface AppDialogProps {
  open: boolean;
  title: string;
  text?: string;
  confirmLabel?: string;
  cancelLabel?: string;
  /** Without it there is only the cancel button. */
  onConfirm?: () => void;
  onCancel: () => void;
  /** The confirmed action is under way. */
  busy?: boolean;
  size?: 'md' | 'lg' | 'full';
  /** Where focus goes on closing, instead of back to what opened the dialog. */
  finalFocus?: () => HTMLElement | null;
  children?: ReactNode;
}

/** Every dialog: a sheet on a phone, centred elsewhere. Enter in a field confirms, and Back cancels. */
export function AppDialog(props: AppDialogProps) {
  // Most dialogs are never opened, and even a closed one runs a state machine.
  const [hasOpened, setHasOpened] = useState(false);
  if (props.open && !hasOpened) setHasOpened(true);
  useCloseOnBack(props.open, props.onCancel);
  return (
    hasOpened && (
      <WithDirection>
        <OpenedDialog {...props} />
      </WithDirection>
    )
  );
}

function OpenedDialog({
  open,
  title,
  text,
  confirmLabel = messages.ok,
  cancelLabel = messages.cancel,
  onConfirm,
  onCancel,
  busy = false,
  size,
  finalFocus,
  children,
}: AppDialogProps) {
  return (
    <Dialog.Root
      open={open}
      onOpenChange={(change) => !change.open && onCancel()}
      finalFocusEl={finalFocus}
      lazyMount
      unmountOnExit
    >
      <Portal>
        <Dialog.Backdrop className={classes.backdrop} />
        <Dialog.Positioner className={classes.positioner}>
          <Dialog.Content className={classes.content} data-size={size}>
            <form
              onSubmit={(event) => {
                event.preventDefault();
                // A portal's events still bubble to any form that the dialog is declared in.
                event.stopPropagation();
                onConfirm?.();
              }}
            >
              <div className={classes.header}>
                <Dialog.Title className={classes.title}>
                  <Name>{title}</Name>
                </Dialog.Title>
              </div>
              {/* A page to read may scroll with nothing in it for a keyboard to land on. */}
              <div className={classes.body} tabIndex={size === 'lg' ? 0 : undefined}>
                {text && (
                  <Dialog.Description className={classes.description}>{text}</Dialog.Description>
                )}
                {children}
              </div>
              <div className={classes.footer}>
                <Button variant="outline" tone="neutral" onClick={onCancel}>
                  {cancelLabel}
                </Button>
                {onConfirm && (
                  <Button type="submit" busy={busy}>
                    {confirmLabel}
                  </Button>
                )}
              </div>
            </form>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
