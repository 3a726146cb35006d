import { Flex, Stack, Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { DraftProblem } from '#contract/content';
import { contentWords } from '../../../messages/admin/content';

/** Each in the reader's language, with the reader of the file's own English beneath. */
export function ProblemList({ problems }: { problems: DraftProblem[] }) {
  if (problems.length === 0) return null;
  return (
    <Stack as="ul" gap="2" padding="3" borderRadius="md" bg="warning.subtle">
      {problems.map(({ code, line, message }, index) => (
        <Flex
          as="li"
          key={index}
          gap="2.5"
          css={{ '& > svg': { flex: 'none', marginTop: '0.5', color: 'warning.fg' } }}
        >
          <TriangleAlert size={20} aria-hidden />
          <Stack gap="0.5" minWidth={0} overflowWrap="anywhere">
            <Text fontWeight="medium" color="warning.fg">
              {contentWords.problems[code]}
            </Text>
            {message && (
              <Text fontSize="sm">
                {line !== null && `${contentWords.line(line)}: `}
                <bdi lang="en">{message}</bdi>
              </Text>
            )}
          </Stack>
        </Flex>
      ))}
    </Stack>
  );
}
