import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { GraduationCap, Play, RotateCcw, Shuffle } from 'lucide-react';
import type { Verdict } from '#contract/questions';
import { studyPaths } from '../../domain/study/filter';
import { studyWords } from '../../messages/study';
import { Button, LinkButton } from '../common/button';
import { IconTile } from '../common/icon-tile';
import { Panel } from '../common/panel';
import { ProgressBar } from '../common/progress-bar';

interface PracticeSummaryProps {
  /** Of the questions that were answered. */
  verdicts: Verdict[];
  leftOut?: number;
  onRetryMissed: () => void;
  onAskRest: () => void;
  /** Left out for a day's queue, which is not drawn at random. */
  onDrawAgain?: () => void;
}

const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

export function PracticeSummary(props: PracticeSummaryProps) {
  const { verdicts, leftOut = 0, onRetryMissed, onAskRest, onDrawAgain } = props;
  const words = studyWords.practice;
  const countOf = (wanted: Verdict) => verdicts.filter((verdict) => verdict === wanted).length;
  const [right, partly, answered] = [countOf('correct'), countOf('partial'), verdicts.length];
  const steps = [
    right < answered && { Icon: RotateCcw, label: words.retryMissed, onClick: onRetryMissed },
    leftOut > 0 && { Icon: Play, label: words.askRest, onClick: onAskRest },
    onDrawAgain && { Icon: Shuffle, label: words.drawAgain, onClick: onDrawAgain },
  ].flatMap((step) => step || []);
  return (
    <Panel>
      <Stack align="center" gap="3" paddingBlock="3" textAlign="center">
        <IconTile boxSize="14" borderRadius="full">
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
          {partly > 0 && words.partly(partly)}{' '}
          {right < answered ? words.missedReturn : words.allRight}{' '}
          {leftOut > 0 && words.leftOut(leftOut)}
        </Text>
        <Flex
          direction={{ base: 'column', sm: 'row' }}
          alignSelf="stretch"
          gap="2"
          wrap="wrap"
          justify="center"
          marginTop="2"
        >
          {steps.map(({ Icon, label, onClick }, index) => (
            <Button key={label} variant={index === 0 ? 'solid' : 'outline'} onClick={onClick}>
              <Icon aria-hidden />
              {label}
            </Button>
          ))}
          <LinkButton to={studyPaths.questions} variant={steps.length > 0 ? 'ghost' : 'solid'}>
            {words.back}
          </LinkButton>
        </Flex>
      </Stack>
    </Panel>
  );
}
