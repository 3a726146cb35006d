import { Box, Flex, Stack, Text, VisuallyHidden } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { gradingWords } from '../../../messages/admin/grading';
import { formatPercent } from '../../../messages/format';
import { RichText } from '../../rich-text/rich-text';

interface AnswerRowsProps {
  answers: { displayLabel: string; isRight: boolean; share?: number }[];
}

/** A question's answers with the right ones ticked. One that has a share is drawn as a bar. */
export function AnswerRows({ answers }: AnswerRowsProps) {
  return (
    <Stack as="ul" gap="1" fontSize="sm">
      {answers.map(({ displayLabel, isRight, share }, index) => (
        <Flex
          as="li"
          key={index}
          colorPalette={isRight ? 'success' : 'neutral'}
          position="relative"
          isolation="isolate"
          align="center"
          gap="2"
          paddingInline="2.5"
          paddingBlock="1.5"
          borderRadius="sm"
          bg={isRight && share === undefined ? 'success.subtle' : 'bg'}
        >
          <Box
            position="absolute"
            zIndex={-1}
            insetBlock={0}
            insetInlineStart={0}
            borderRadius="sm"
            bg="colorPalette.muted"
            opacity={0.6}
            style={{ width: `${(share ?? 0) * 100}%` }}
          />
          <Box flexShrink={0} width="4" color="success.fg">
            {isRight && <Check size={16} strokeWidth={3} aria-hidden />}
            {isRight && <VisuallyHidden>{gradingWords.rightAnswer}</VisuallyHidden>}
          </Box>
          <Box minWidth={0} marginInlineEnd="auto" overflowWrap="anywhere">
            <RichText html={displayLabel} />
          </Box>
          {share !== undefined && <Text fontWeight="medium">{formatPercent(share)}</Text>}
        </Flex>
      ))}
    </Stack>
  );
}
