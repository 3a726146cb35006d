import { Box, VisuallyHidden, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';

type LoadingRegionProps = Omit<BoxProps, 'children'> & {
  count?: number;
  /** One placeholder, in the shape of what will replace it. */
  children: ReactNode;
};

/** Repeats a skeleton, and tells a screen reader what it stands for. */
export function LoadingRegion({ count = 1, children, ...props }: LoadingRegionProps) {
  return (
    <Box role="status" position="relative" display="grid" gap="4" {...props}>
      <VisuallyHidden>{messages.loading}</VisuallyHidden>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} aria-hidden data-skeleton>
          {children}
        </div>
      ))}
    </Box>
  );
}
