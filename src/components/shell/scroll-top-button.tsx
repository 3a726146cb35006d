import { ArrowUp } from 'lucide-react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

interface ScrollTopButtonProps {
  /** With nothing more to scroll down to, it stands out. */
  atEnd?: boolean;
  onClick: () => void;
}

/** It does not float by itself. The page gives it a place where it covers nothing. */
export function ScrollTopButton({ atEnd = false, onClick }: ScrollTopButtonProps) {
  return (
    <Button
      variant={atEnd ? 'subtle' : 'outline'}
      size="icon"
      className={slotsOf('scrollTop').button}
      aria-label={messages.scrollToTop}
      onClick={onClick}
    >
      <ArrowUp aria-hidden />
    </Button>
  );
}
