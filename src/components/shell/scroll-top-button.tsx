import { ArrowUp } from 'lucide-react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

interface ScrollTopButtonProps {
  /** At the end of the page it moves up, clear of the Submit button. */
  raised?: boolean;
  onClick: () => void;
}

export function ScrollTopButton({ raised = false, onClick }: ScrollTopButtonProps) {
  return (
    <Button
      variant="outline"
      size="largeIcon"
      className={slotsOf('scrollTop').button}
      data-raised={raised}
      aria-label={messages.scrollToTop}
      onClick={onClick}
    >
      <ArrowUp aria-hidden />
    </Button>
  );
}
