import { Stack, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { ChartLine, Play, Target } from 'lucide-react';
import type { StudyOverview, Topic } from '#contract/study';
import { LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { Name } from '../../components/common/name';
import { PageSection } from '../../components/common/page';
import { AccuracyBars } from '../../components/study/accuracy-bars';
import { ActionCard } from '../../components/study/action-card';
import { GradesChart } from '../../components/study/grades-chart';
import { QuestionRowsSkeleton } from '../../components/study/question-rows';
import { paths } from '../../domain/paths';
import { studyPaths } from '../../domain/study/filter';
import { accuracyOf, coursesOf, weakestTopic } from '../../domain/study/progress';
import { studyWords } from '../../messages/study';
import { Loaded } from '../shared/loaded';
import { MockProgress, PracticeProgress } from './own-progress';
import { StudyFrame } from './study-frame';
import { useImport } from './use-import';
import { useStudy } from './use-study';

export function ProgressPage() {
  const { status } = useImport();
  const query = useQuery(useStudy().study.overviewQuery());
  return (
    <StudyFrame>
      <Loaded query={query} placeholder={<QuestionRowsSkeleton />}>
        {(overview) => <Charts {...overview} />}
      </Loaded>
      <MockProgress />
      {query.data && <PracticeProgress topics={query.data.topics} />}
      {status}
    </StudyFrame>
  );
}

function Charts({ topics, grades }: StudyOverview) {
  const words = studyWords.progress;
  const weakest = weakestTopic(topics);
  const courses = coursesOf(topics)
    .filter(({ right, wrong }) => right + wrong > 0)
    .sort((a, b) => accuracyOf(a) - accuracyOf(b));

  if (grades.length === 0 && courses.length === 0) {
    return (
      <EmptyState icon={ChartLine} title={words.empty} text={studyWords.list.emptyText}>
        <LinkButton to={paths.categories}>{studyWords.list.browse}</LinkButton>
      </EmptyState>
    );
  }
  return (
    <>
      {weakest && <Weakest topic={weakest} />}
      {grades.length > 0 && (
        <PageSection title={words.grades}>
          <GradesChart grades={grades} />
        </PageSection>
      )}
      {courses.length > 0 && (
        <PageSection title={words.accuracy}>
          <Stack gap="2">
            <AccuracyBars courses={courses} />
            <Text textStyle="note">{words.accuracyHint}</Text>
          </Stack>
        </PageSection>
      )}
    </>
  );
}

function Weakest({ topic: { quiz, quizName, courseName, right, wrong } }: { topic: Topic }) {
  const words = studyWords.progress;
  const practise = (
    <LinkButton to={studyPaths.practice({ quiz })}>
      <Play aria-hidden />
      {words.practiseIt}
    </LinkButton>
  );
  return (
    <ActionCard icon={Target} title={words.weakest} action={practise}>
      <Text fontWeight="medium" color="primary.fg">
        <Name>{quizName}</Name>
      </Text>
      <Text textStyle="note">
        <Name>{courseName}</Name> · {studyWords.practice.score(right, right + wrong)}
      </Text>
    </ActionCard>
  );
}
