import { Flex, Link, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { ChartColumn, Download, PenLine } from 'lucide-react';
import { GradeDistribution } from '../../../components/admin/grading/grade-distribution';
import { AppLink } from '../../../components/common/app-link';
import { Button, LinkButton } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { EmptyState } from '../../../components/common/empty-state';
import { Name } from '../../../components/common/name';
import { PageTitle, PageTitleSkeleton } from '../../../components/common/page-title';
import { Segmented } from '../../../components/common/segmented';
import { gradingPaths } from '../../../domain/admin/grading';
import { adminPaths } from '../../../domain/admin/paths';
import { provideWorkbook } from '../../../effects/admin/grading';
import { usePageMachine } from '../../../hooks/use-page-actor';
import { gradingWords } from '../../../messages/admin/grading';
import { LoadFailure } from '../../shared/load-failure';
import { useIdParam } from '../../shared/use-id-param';
import { QuestionResults, StudentResults } from './result-lists';
import { useGrading, useView } from './use-grading';

export function ResultsPage() {
  const words = gradingWords.results;
  const id = useIdParam();
  const { grading } = useGrading();
  const { data, error, refetch } = useQuery(grading.resultsQuery(id));
  const { data: preview } = useQuery(grading.previewQuery(id));
  const [view, setView] = useView('show', ['questions', 'students']);
  if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <PageTitleSkeleton />;

  const { quiz, students, questions, openAttempts } = data;
  const essaysWaiting = students.reduce((sum, one) => sum + one.essaysWaiting, 0);
  return (
    <>
      <PageTitle
        title={quiz.name}
        description={<Name>{quiz.courseName}</Name>}
        backLinks={[{ label: words.title, to: adminPaths.results }]}
      />
      {preview && preview.keys.length > 0 && (
        <Callout kind={preview.attempts > 0 ? 'alert' : 'note'}>
          {words.needsRegrade}
          <Link asChild textDecoration="underline">
            <AppLink to={gradingPaths.regrade(id)}>{words.previewRegrade}</AppLink>
          </Link>
        </Callout>
      )}
      {openAttempts > 0 && <Text color="fg.muted">{words.stillOpen(openAttempts)}</Text>}
      {students.length === 0 ? (
        <EmptyState icon={ChartColumn} title={words.noneHere} />
      ) : (
        <>
          <GradeDistribution
            grades={students.flatMap(({ grade }) => grade ?? [])}
            maxGrade={quiz.maxGrade}
          />
          <Flex wrap="wrap" gap="2">
            <DownloadButton key={id} quizId={id} />
            {essaysWaiting > 0 && (
              <LinkButton to={gradingPaths.essays(id)} variant="outline" size="sm">
                <PenLine aria-hidden />
                {gradingWords.essays.waiting(essaysWaiting)}
              </LinkButton>
            )}
          </Flex>
          <Segmented label={words.show} options={words.views} value={view} onChange={setView} />
          {view === 'questions' ? (
            <QuestionResults quiz={id} questions={questions} />
          ) : (
            <StudentResults students={students} />
          )}
        </>
      )}
    </>
  );
}

function DownloadButton({ quizId }: { quizId: string }) {
  const [snapshot, send] = usePageMachine(provideWorkbook(useGrading(), quizId));
  const busy = snapshot.matches('downloading');
  return (
    <Button variant="outline" size="sm" busy={busy} onClick={() => send({ type: 'requested' })}>
      {!busy && <Download aria-hidden />}
      {gradingWords.results.download}
    </Button>
  );
}
