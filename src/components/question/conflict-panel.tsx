import { Button, Grid, Stack, Text } from '@chakra-ui/react';
import type { Side } from '../../domain/outbox';
import { messages } from '../../messages';
import { Callout } from '../common/callout';
import { Panel } from '../common/panel';
import { RichText } from '../rich-text/rich-text';

interface ConflictPanelProps {
  /** Each side's answer, as HTML. */
  answers: Record<Side, string>;
  onKeep: (side: Side) => void;
}

/** Two devices gave different answers. The student sees both and chooses. */
export function ConflictPanel({ answers, onKeep }: ConflictPanelProps) {
  const words = messages.attempt;
  return (
    <Callout kind="alert" title={words.conflict}>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' }}
        gap="2"
        width="full"
      >
        {(['mine', 'theirs'] as const).map((side) => (
          <Panel key={side} asChild density="tight" borderRadius="md">
            <Stack gap="1">
              <Text fontSize="xs" color="fg.muted">
                {words.conflictSides[side]}
              </Text>
              <RichText html={answers[side] || words.blank} />
              <Button variant="outline" size="sm" marginTop="auto" onClick={() => onKeep(side)}>
                {words.keep[side]}
              </Button>
            </Stack>
          </Panel>
        ))}
      </Grid>
    </Callout>
  );
}
