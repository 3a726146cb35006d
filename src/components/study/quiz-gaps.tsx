import { Box, Text } from '@chakra-ui/react';
import type { OutlineQuiz } from '#contract/scope';
import { paths } from '../../domain/paths';
import { studyWords } from '../../messages/study';
import { Name } from '../common/name';
import { TextLink } from '../common/text-link';

const SHORT_LIST = 3;

/** Those of a plan's quizzes that give it no questions, and so are no part of its estimate. */
export function QuizGaps({ quizzes }: { quizzes: OutlineQuiz[] }) {
  const words = studyWords.plans;
  const empty = quizzes.filter(({ questions }) => questions === 0);
  const groups = [
    [empty.filter((quiz) => !quiz.isAttempted), words.unattempted, words.unattemptedHint],
    [empty.filter((quiz) => quiz.isAttempted), words.unseen, words.unseenHint],
  ] as const;
  return groups.map(
    ([listed, title, hint]) =>
      listed.length > 0 && (
        <Box key={hint} asChild fontSize="sm" borderTopWidth="1px">
          <details open={listed.length <= SHORT_LIST}>
            <Box as="summary" paddingBlock="3" fontWeight="medium" cursor="pointer">
              {title(listed.length)}
            </Box>
            <Text color="fg.muted">{hint}</Text>
            <ul>
              {listed.map(({ _id, name }) => (
                <li key={_id}>
                  <TextLink
                    to={paths.quiz(_id)}
                    display="inline-flex"
                    alignItems="center"
                    minHeight="touch"
                  >
                    <Name>{name}</Name>
                  </TextLink>
                </li>
              ))}
            </ul>
          </details>
        </Box>
      ),
  );
}
