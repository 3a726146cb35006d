import { Button, type ButtonProps } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import { AppLink } from './app-link';

type LinkButtonProps = ButtonProps & {
  to: string;
  /** Opens in a new tab, which leaves whatever the student is doing here untouched. */
  external?: boolean;
};

/** A link that looks like a button. */
export function LinkButton({ to, external = false, children, ...props }: LinkButtonProps) {
  return (
    <Button asChild {...props}>
      {external ? (
        <a href={to} target="_blank" rel="noopener noreferrer">
          {children}
          <ExternalLink aria-hidden />
        </a>
      ) : (
        <AppLink to={to}>{children}</AppLink>
      )}
    </Button>
  );
}
