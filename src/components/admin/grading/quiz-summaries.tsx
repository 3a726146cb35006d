import { Badge, Box, chakra, Stack, Text } from '@chakra-ui/react';
import type { QuizSummary } from '#contract/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { formatGrade } from '../../../messages/format';
import { surface } from '../../../theme/styles';
import { AppLink } from '../../common/app-link';
import { Name } from '../../common/name';

const Row = chakra(AppLink, {
  base: {
    ...surface,
    display: 'flex',
    alignItems: 'center',
    flexWrap: 'wrap',
    columnGap: '4',
    rowGap: '2',
    padding: '4',
    _hover: { borderColor: 'primary.muted' },
  },
});

interface QuizSummariesProps {
  quizzes: QuizSummary[];
  linkTo: (quiz: string) => string;
}

export function QuizSummaries({ quizzes, linkTo }: QuizSummariesProps) {
  const { results, essays: essayWords, outOf } = gradingWords;
  return (
    <Stack as="ul" gap="3">
      {quizzes.map(({ _id, name, courseName, students, mean, maxGrade, essays, essaysWaiting }) => (
        <li key={_id}>
          <Row to={linkTo(_id)}>
            <Box flex="1 1 16rem" minWidth={0} overflowWrap="anywhere">
              <Text fontWeight="medium">
                <Name>{name}</Name>
              </Text>
              <Text textStyle="note">
                <Name>{courseName}</Name> · {gradingWords.students(students)}
                {mean !== null &&
                  ` · ${results.meanOf(outOf(formatGrade(mean), formatGrade(maxGrade)))}`}
              </Text>
            </Box>
            {essaysWaiting > 0 && (
              <Badge colorPalette="warning">{essayWords.waiting(essaysWaiting)}</Badge>
            )}
            {essays > 0 && essaysWaiting === 0 && (
              <Badge colorPalette="success">{essayWords.allMarked}</Badge>
            )}
          </Row>
        </li>
      ))}
    </Stack>
  );
}
