import { Box, Heading, Stack } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import type { SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { SlotGrid } from './slot-grid';

interface NavigatorProps {
  heading?: string;
  /** A sheet's own title says it already. */
  hideHeading?: boolean;
  slots: SlotSummary[];
  onPick: (slot: number) => void;
  /** Below the grid: the way to submit, or the grade and the way back. */
  children?: ReactNode;
}

export function Navigator(props: NavigatorProps) {
  const { heading = messages.attempt.navigation, hideHeading, slots, onPick, children } = props;
  const headingId = useId();
  return (
    <Stack role="group" aria-labelledby={headingId} gap="3" minHeight={0}>
      <Heading id={headingId} size="sm" hidden={hideHeading}>
        {heading}
      </Heading>
      <Box overflowY="auto" minHeight="12" padding="1" margin="-1">
        <SlotGrid slots={slots} onPick={onPick} />
      </Box>
      {children}
    </Stack>
  );
}
