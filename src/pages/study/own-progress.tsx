import { Stack, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import type { Topic } from '#contract/study';
import { mockCalls } from '../../api/mocks';
import { PageSection } from '../../components/common/page';
import { AccuracyBars } from '../../components/study/accuracy-bars';
import { GradesChart } from '../../components/study/grades-chart';
import { PracticeChart } from '../../components/study/practice-chart';
import { accuracyOf } from '../../domain/study/progress';
import { localTimeZone } from '../../domain/time-zone';
import { useRuntime } from '../../hooks/use-runtime';
import { studyWords } from '../../messages/study';
import { LoadFailure } from '../shared/load-failure';
import { useMocks } from './use-mocks';

export function MockProgress() {
  const words = studyWords.mocks;
  const { data = [] } = useMocks();
  const scores = data.flatMap(({ _id, number, finishedAt, grade, maxGrade }) =>
    finishedAt === null || maxGrade === 0
      ? []
      : { attempt: _id, quizName: words.name(number), finishedAt, grade, maxGrade },
  );
  if (scores.length === 0) return null;
  return (
    <PageSection title={words.title}>
      <Stack gap="2">
        <GradesChart grades={scores.sort((a, b) => a.finishedAt - b.finishedAt)} areMocks />
        <Text textStyle="note">{words.progress.apart}</Text>
      </Stack>
    </PageSection>
  );
}

export function PracticeProgress({ topics }: { topics: Topic[] }) {
  const words = studyWords.mocks.progress;
  const query = mockCalls(useRuntime().api).historyQuery(localTimeZone());
  const { data: history, error, refetch } = useQuery(query);
  if (!history) return error && <LoadFailure size="inline" error={error} onRetry={refetch} />;
  if (history.right + history.wrong === 0) return null;

  const courses = history.courses
    .map((tally) => ({
      ...tally,
      practisable: topics
        .filter(({ course }) => course === tally.course)
        .reduce((sum, { practisable }) => sum + practisable, 0),
    }))
    .sort((a, b) => accuracyOf(a) - accuracyOf(b));
  return (
    <PageSection title={words.practice}>
      <Stack gap="2">
        <PracticeChart history={history} />
        {courses.length > 0 && <AccuracyBars courses={courses} />}
        <Text textStyle="note">{words.practiceHint}</Text>
      </Stack>
    </PageSection>
  );
}
