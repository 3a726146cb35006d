import { Stack, Text } from '@chakra-ui/react';
import { gradingWords } from '../../../messages/admin/grading';

/** What students wrote when they reported a question. */
export function ReasonList({ reasons }: { reasons: string[] }) {
  const words = gradingWords.reports;
  return (
    <Stack gap="1.5" fontSize="sm">
      <Text color="fg.muted">{reasons.length > 0 ? words.reasons : words.noReasons}</Text>
      {reasons.map((reason, index) => (
        <Text
          as="blockquote"
          key={index}
          paddingInlineStart="3"
          borderInlineStartWidth="3px"
          borderColor="warning.muted"
          whiteSpace="pre-wrap"
          overflowWrap="anywhere"
        >
          <bdi>{reason}</bdi>
        </Text>
      ))}
    </Stack>
  );
}
