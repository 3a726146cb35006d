import { Box, Heading, Stack, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import { slotFilters, type SlotFilter, type SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { Segmented } from '../common/segmented';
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
  const [filter, setFilter] = useState<SlotFilter>('all');
  const shown = slots.filter(slotFilters[filter]);
  return (
    <Stack role="group" aria-labelledby={headingId} gap="3" minHeight={0}>
      <Heading id={headingId} size="sm" hidden={hideHeading}>
        {heading}
      </Heading>
      <Segmented
        label={messages.attempt.filter}
        options={messages.attempt.filters}
        value={filter}
        onChange={setFilter}
      />
      <Box overflowY="auto" minHeight="12" padding="1" margin="-1">
        <SlotGrid slots={shown} onPick={onPick} />
        {shown.length === 0 && (
          <Text paddingBlock="3" fontSize="sm" color="fg.muted" textAlign="center">
            {messages.attempt.noneFiltered}
          </Text>
        )}
      </Box>
      {children}
    </Stack>
  );
}
