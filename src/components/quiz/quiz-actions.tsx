import { Flex, Stack, Text } from '@chakra-ui/react';
import { Play, RotateCcw } from 'lucide-react';
import type { Quiz } from '#contract/catalogue';
import type { Refusal, StartMode } from '../../domain/attempt-rows';
import { messages } from '../../messages';
import { BusyButton } from '../common/busy-button';
import { Callout } from '../common/callout';
import { LinkButton } from '../common/link-button';

interface QuizActionsProps {
  quiz: Pick<Quiz, 'refusals' | 'unsupportedRules' | 'link'>;
  /** The cause of the platform's refusal, where the quiz's own rules show it. */
  refusal?: Refusal;
  hasOpenAttempt?: boolean;
  hasMistakes?: boolean;
  /** The button whose call is under way. */
  busy?: StartMode;
  onStart: (mode: StartMode) => void;
}

/** The ways into a quiz, or why there is none. */
export function QuizActions({
  quiz,
  refusal,
  hasOpenAttempt,
  hasMistakes,
  busy,
  onStart,
}: QuizActionsProps) {
  const words = messages.quiz;
  if (quiz.unsupportedRules.length > 0) {
    return (
      <Callout title={words.onlyInMoodle}>
        {quiz.unsupportedRules.map((rule) => (
          <Text key={rule}>{words.unsupportedRules[rule]}</Text>
        ))}
        {quiz.link && (
          <LinkButton to={quiz.link} external marginTop="1">
            {words.openInMoodle}
          </LinkButton>
        )}
      </Callout>
    );
  }

  const mode = hasOpenAttempt ? 'continue' : 'new';
  const refusals = hasOpenAttempt ? [] : refusal ? [words.refusals[refusal]] : quiz.refusals;
  const canRetry = hasMistakes && mode === 'new' && refusals.length === 0;
  return (
    <Stack gap="3">
      {refusals.length > 0 && (
        <Callout>
          {refusals.map((reason) => (
            <Text key={reason} dir="auto">
              {reason}
            </Text>
          ))}
        </Callout>
      )}
      <Flex direction={{ base: 'column', sm: 'row' }} gap="3" wrap="wrap">
        <BusyButton
          busy={busy === mode}
          disabled={refusals.length > 0}
          onClick={() => onStart(mode)}
        >
          {busy !== mode && <Play aria-hidden />}
          {hasOpenAttempt ? words.continue : words.start}
        </BusyButton>
        {canRetry && (
          <BusyButton
            variant="outline"
            busy={busy === 'mistakes'}
            onClick={() => onStart('mistakes')}
          >
            {busy !== 'mistakes' && <RotateCcw aria-hidden />}
            {words.retryMistakes}
          </BusyButton>
        )}
      </Flex>
      {canRetry && (
        <Text fontSize="sm" color="fg.muted">
          {words.retryHint}
        </Text>
      )}
    </Stack>
  );
}
