import { Box, Flex, Text } from '@chakra-ui/react';
import { Check, ChevronRight, X } from 'lucide-react';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import { Button } from '../common/button';
import { Panel } from '../common/panel';

interface PracticeActionsProps {
  /** `reveal` is for a blank answer, and `judge` for one that only the student can mark. */
  step: 'reveal' | 'check' | 'checking' | 'retry' | 'judge' | 'next' | 'finish';
  /** The verdict in words, or why there is none. */
  status?: string;
  /** The step has only just appeared, so a tap was meant for the one before. */
  isSettling?: boolean;
  onSkip: () => void;
  onJudge: (isRight: boolean) => void;
}

/** The next step, kept in reach of a thumb. Its main button submits the form around it. */
export function PracticeActions(props: PracticeActionsProps) {
  const { step, status, isSettling = false, onSkip, onJudge } = props;
  const words = studyWords.practice;
  return (
    <Panel density="tight" pinned zIndex="sticky" bg="bg.raised">
      <Flex
        align="center"
        justify="flex-end"
        wrap="wrap"
        gap="3"
        pointerEvents={isSettling ? 'none' : undefined}
      >
        <Text
          role="status"
          flex="999 1 auto"
          _empty={{ position: 'absolute' }}
          paddingInline="1"
          fontWeight="medium"
        >
          {step === 'judge' ? words.judge : status}
        </Text>
        {step === 'retry' && (
          <Button variant="ghost" onClick={onSkip}>
            {words.skip}
          </Button>
        )}
        {step === 'judge' ? (
          <Flex gap="3" flex="1 1 auto" css={{ '& > button': { flex: '1 1 auto' } }}>
            <Button variant="outline" tone="danger" size="sm" onClick={() => onJudge(false)}>
              <X aria-hidden />
              {words.wasWrong}
            </Button>
            <Button variant="outline" tone="success" size="sm" onClick={() => onJudge(true)}>
              <Check aria-hidden />
              {words.wasRight}
            </Button>
          </Flex>
        ) : (
          <Box asChild flex={{ base: '1 0 auto', sm: 'none' }} minWidth="8rem">
            <Button
              type="submit"
              aria-disabled={step === 'checking'}
              variant={step === 'reveal' ? 'outline' : 'solid'}
            >
              {step === 'retry' ? messages.tryAgain : words[step]}
              {step === 'next' && <ChevronRight aria-hidden />}
            </Button>
          </Box>
        )}
      </Flex>
    </Panel>
  );
}
