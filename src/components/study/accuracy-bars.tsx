import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Play } from 'lucide-react';
import { studyPaths } from '../../domain/study/filter';
import { accuracyOf, type CourseTally } from '../../domain/study/progress';
import { formatPercent } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { LinkButton } from '../common/button';
import { Name } from '../common/name';
import { Panel } from '../common/panel';

/** Each bar's figure is beside it in words, so the bars themselves are only for the eye. */
export function AccuracyBars({ courses }: { courses: CourseTally[] }) {
  return (
    <Panel>
      <Stack as="ul" gap="5">
        {courses.map((tally) => {
          const { course, courseName, right, wrong, practisable } = tally;
          const practise = studyWords.progress.practiseCourse(courseName);
          return (
            <Flex as="li" key={course} align="center" gap="4">
              <Stack flex="1" gap="1.5" minWidth={0}>
                <Flex justify="space-between" gap="3" fontWeight="medium">
                  <Name>{courseName}</Name>
                  <span>{formatPercent(accuracyOf(tally))}</span>
                </Flex>
                <Box height="2.5" borderRadius="full" bg="bg.muted" overflow="hidden">
                  <Box
                    height="full"
                    borderRadius="full"
                    bg="primary.solid"
                    style={{ width: `${accuracyOf(tally) * 100}%` }}
                  />
                </Box>
                <Text fontSize="xs" color="fg.muted">
                  {studyWords.practice.score(right, right + wrong)}
                </Text>
              </Stack>
              <LinkButton
                to={studyPaths.practice({ course })}
                aria-label={practise}
                title={practise}
                variant="subtle"
                size="sm"
                style={{ visibility: practisable > 0 ? 'visible' : 'hidden' }}
              >
                <Play aria-hidden />
              </LinkButton>
            </Flex>
          );
        })}
      </Stack>
    </Panel>
  );
}
