import { IconButton } from '@chakra-ui/react';
import { ArrowUp } from 'lucide-react';
import { messages } from '../../messages';

interface ScrollTopButtonProps {
  /** At the end of the page it moves up, clear of the Submit button. */
  raised?: boolean;
  onClick: () => void;
}

export function ScrollTopButton({ raised = false, onClick }: ScrollTopButtonProps) {
  return (
    <IconButton
      aria-label={messages.scrollToTop}
      variant="outline"
      position="fixed"
      zIndex="sticky"
      insetInlineEnd={{ base: '3', sm: '6' }}
      bottom={`calc(var(--nav-bottom, 0px) + ${raised ? '8rem' : '0.75rem'})`}
      padding={0}
      borderRadius="full"
      boxShadow="float"
      transitionProperty="bottom, transform"
      animation="fade-in {durations.shared}"
      onClick={onClick}
    >
      <ArrowUp aria-hidden />
    </IconButton>
  );
}
