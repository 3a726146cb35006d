import { Button, type ButtonProps } from '@chakra-ui/react';
import { Spinner } from './spinner';

type BusyButtonProps = ButtonProps & { busy?: boolean };

/** A button that shows its work. It is not disabled meanwhile, which would lose keyboard focus. */
export function BusyButton({ busy = false, onClick, children, ...props }: BusyButtonProps) {
  return (
    <Button
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy && <Spinner type="bars" size="1em" />}
      {children}
    </Button>
  );
}
