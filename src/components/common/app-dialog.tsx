import { Button, chakra, Dialog, Portal } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { BusyButton } from './busy-button';
import { WithDirection } from '../../theme/with-direction';
import { Name } from './name';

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

/** Every dialog: a sheet on a phone, centred elsewhere. Enter in one of its fields confirms. */
export function AppDialog(props: AppDialogProps) {
  // Most dialogs are never opened, and even a closed one runs a state machine.
  const [hasOpened, setHasOpened] = useState(false);
  if (props.open && !hasOpened) setHasOpened(true);
  return (
    hasOpened && (
      <WithDirection>
        <ChakraDialog {...props} />
      </WithDirection>
    )
  );
}

function ChakraDialog({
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
      size={size}
      lazyMount
      unmountOnExit
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content>
            <chakra.form
              display="contents"
              onSubmit={(event) => {
                event.preventDefault();
                // A portal's events still bubble to any form that the dialog is declared in.
                event.stopPropagation();
                onConfirm?.();
              }}
            >
              <Dialog.Header>
                <Dialog.Title>
                  <Name>{title}</Name>
                </Dialog.Title>
              </Dialog.Header>
              {/* A page to read may scroll with nothing in it for a keyboard to land on. */}
              <Dialog.Body tabIndex={size === 'lg' ? 0 : undefined}>
                {text && <Dialog.Description>{text}</Dialog.Description>}
                {children}
              </Dialog.Body>
              <Dialog.Footer>
                <Button variant="outline" colorPalette="neutral" onClick={onCancel}>
                  {cancelLabel}
                </Button>
                {onConfirm && (
                  <BusyButton type="submit" busy={busy}>
                    {confirmLabel}
                  </BusyButton>
                )}
              </Dialog.Footer>
            </chakra.form>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
