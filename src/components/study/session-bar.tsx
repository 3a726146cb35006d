import { Box, Text } from '@chakra-ui/react';
import { Play, Timer } from 'lucide-react';
import type { SessionMode } from '../../domain/study/plan-paths';
import { studyWords } from '../../messages/study';
import { Button } from '../common/button';
import { Panel } from '../common/panel';

interface SessionBarProps {
  matching: number | 'counting' | 'unknown';
  /** How many the student asked for. Left out while a field is wrong. */
  size?: number;
  mode: SessionMode;
  /** A mock's. */
  minutes?: number;
  busy?: boolean;
}

/** The live count and the form's submit button, which stay in view as the form scrolls. */
export function SessionBar({ matching, size, mode, minutes, busy = false }: SessionBarProps) {
  const words = studyWords.build;
  const Icon = mode === 'mock' ? Timer : Play;
  const hasSome = typeof matching === 'number' && matching > 0;
  const otherwise = { counting: words.counting, unknown: words.notCounted };
  return (
    <Panel density="tight" pinned display="flex" alignItems="center" gap="3">
      <Box role="status" flex="1" minWidth={0}>
        <Text fontWeight="medium">
          {typeof matching === 'string'
            ? otherwise[matching]
            : hasSome
              ? words.matching(matching)
              : words.none}
        </Text>
        {hasSome && size && (
          <Text textStyle="finePrint">
            {size < matching ? words.drawn(size) : words.all}
            {minutes && ` · ${words.timed(minutes)}`}
          </Text>
        )}
      </Box>
      <Button type="submit" busy={busy} disabled={matching === 0 || !size}>
        {!busy && <Icon aria-hidden />}
        {words.start[mode]}
      </Button>
    </Panel>
  );
}
