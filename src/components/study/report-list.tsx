import { Badge, Flex, Link, Stack, Text } from '@chakra-ui/react';
import { OctagonAlert } from 'lucide-react';
import type { ReportedQuestion } from '#contract/study';
import { paths } from '../../domain/paths';
import { studyWords } from '../../messages/study';
import { AppLink } from '../common/app-link';
import { Panel } from '../common/panel';

export function ReportList({ reports }: { reports: ReportedQuestion[] }) {
  const words = studyWords.reports;
  return (
    <Stack as="ol" gap="3">
      {reports.map(({ _id, text, quiz, quizName, courseName, reports: count, students }) => (
        <Panel as="li" key={_id} density="snug">
          <Text dir="auto">{text || studyWords.list.pictureOnly}</Text>
          <Flex align="center" wrap="wrap" columnGap="3" rowGap="2" marginTop="3" fontSize="sm">
            <Badge colorPalette="primary">
              <OctagonAlert aria-hidden />
              {words.count(count)}
            </Badge>
            <Text flex="1 1 auto" color="fg.muted">
              {words.outOf(students)}
            </Text>
            <Link asChild>
              <AppLink to={paths.quiz(quiz)} dir="auto">
                {quizName ? [courseName, quizName].filter(Boolean).join(' · ') : words.openQuiz}
              </AppLink>
            </Link>
          </Flex>
        </Panel>
      ))}
    </Stack>
  );
}
