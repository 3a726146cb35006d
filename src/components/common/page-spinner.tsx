import { Stack, Text, VisuallyHidden } from '@chakra-ui/react';
import { messages } from '../../messages';
import { Spinner, type SpinnerType } from './spinner';

interface PageSpinnerProps {
  type?: SpinnerType;
  /** Covers the nearest positioned ancestor, and says "Loading..." in words. */
  overlay?: boolean;
}

export function PageSpinner({ type, overlay = false }: PageSpinnerProps) {
  const placement = overlay
    ? ({ position: 'absolute', inset: 0, bg: 'bg.panel/90', borderRadius: 'inherit' } as const)
    : { minHeight: '60dvh', animation: 'fade-in {durations.shared}' };
  return (
    <Stack role="status" align="center" justify="center" gap="3" color="primary.fg" {...placement}>
      <Spinner type={type} />
      {overlay ? (
        <Text>{messages.loading}</Text>
      ) : (
        <VisuallyHidden>{messages.loading}</VisuallyHidden>
      )}
    </Stack>
  );
}
