import { Box, Button, Stack, Text } from '@chakra-ui/react';
import type { UnsentAnswer } from '../../domain/outbox';
import { messages } from '../../messages';
import { Callout } from '../common/callout';
import { RichText } from '../rich-text/rich-text';

interface UnrecordedAnswersProps {
  answers: Pick<UnsentAnswer, 'writeId' | 'questionNumber' | 'answerHtml'>[];
  onDismiss: () => void;
}

/** Answers that a student gave and the platform did not take. They stay until dismissed. */
export function UnrecordedAnswers({ answers, onDismiss }: UnrecordedAnswersProps) {
  const words = messages.attempt;
  if (answers.length === 0) return null;
  return (
    <Callout kind="alert" title={words.unrecorded}>
      <Text fontSize="sm">{words.unrecordedText}</Text>
      <Stack as="ul" gap="2" width="full">
        {answers.map(({ writeId, questionNumber, answerHtml }) => (
          <Box as="li" key={writeId}>
            <Text fontSize="sm" fontWeight="medium">
              {messages.question.title(questionNumber)}
            </Text>
            <RichText html={answerHtml || words.blank} />
          </Box>
        ))}
      </Stack>
      <Button variant="outline" colorPalette="neutral" size="sm" onClick={onDismiss}>
        {words.dismiss}
      </Button>
    </Callout>
  );
}
