import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { GraduationCap, RotateCcw } from 'lucide-react';
import { studyPaths } from '../../domain/study/filter';
import { studyWords } from '../../messages/study';
import { Button, LinkButton } from '../common/button';
import { IconTile } from '../common/icon-tile';
import { Panel } from '../common/panel';
import { ProgressBar } from '../common/progress-bar';

interface PracticeSummaryProps {
  right: number;
  answered: number;
  leftOut?: number;
  onRetryMissed: () => void;
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

export function PracticeSummary(props: PracticeSummaryProps) {
  const { right, answered, leftOut = 0, onRetryMissed } = props;
  const words = studyWords.practice;
  const hasMissed = right < answered;
  return (
    <Panel>
      <Stack align="center" gap="3" paddingBlock="5" textAlign="center">
        <IconTile boxSize="16" borderRadius="full">
          <GraduationCap aria-hidden />
        </IconTile>
        <Heading ref={takeFocus} tabIndex={-1} outline="none">
          {words.done}
        </Heading>
        <Text fontSize="2xl" fontWeight="semibold" color="primary.fg">
          {words.score(right, answered)}
        </Text>
        <Box width="min(16rem, 100%)">
          <ProgressBar label={words.score(right, answered)} value={right / answered} />
        </Box>
        <Text color="fg.muted">
          {hasMissed ? words.missedReturn : words.allRight} {leftOut > 0 && words.leftOut(leftOut)}
        </Text>
        <Flex gap="3" wrap="wrap" justify="center" marginTop="2">
          {hasMissed && (
            <Button onClick={onRetryMissed}>
              <RotateCcw aria-hidden />
              {words.retryMissed}
            </Button>
          )}
          <LinkButton to={studyPaths.questions} variant={hasMissed ? 'outline' : 'solid'}>
            {words.back}
          </LinkButton>
        </Flex>
      </Stack>
    </Panel>
  );
}
