import type { ReactNode } from 'react';
import { Button } from '../components/common/button';
import { useLiveArg } from './use-live-arg';

interface DialogOpenerProps {
  open: boolean;
  onCancel: () => void;
  children: (dialog: { open: boolean; onCancel: () => void }) => ReactNode;
}

/** Lets a story's dialog be closed, and opened again. */
export function DialogOpener({ open, onCancel, children }: DialogOpenerProps) {
  const [isOpen, setOpen] = useLiveArg(open, (opens) => !opens && onCancel());
  return (
    <>
      <Button onClick={() => setOpen(true)}>Open the dialog</Button>
      {children({ open: isOpen, onCancel: () => setOpen(false) })}
    </>
  );
}
