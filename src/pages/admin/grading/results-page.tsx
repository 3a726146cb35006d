import { Flex, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { ChartColumn, PenLine } from 'lucide-react';
import { GradeDistribution } from '../../../components/admin/grading/grade-distribution';
import { LinkButton } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { EmptyState } from '../../../components/common/empty-state';
import { Name } from '../../../components/common/name';
import { PageTitle, PageTitleSkeleton } from '../../../components/common/page-title';
import { Segmented } from '../../../components/common/segmented';
import { TextLink } from '../../../components/common/text-link';
import { gradingPaths } from '../../../domain/admin/grading';
import { adminPaths } from '../../../domain/admin/paths';
import { language } from '../../../messages';
import { gradingWords } from '../../../messages/admin/grading';
import { DownloadButton } from '../../shared/download-button';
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
  const obtainWorkbook = (signal: AbortSignal) => grading.workbookAddress(id, language, signal);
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
          <TextLink to={gradingPaths.regrade(id)} textDecoration="underline">
            {words.previewRegrade}
          </TextLink>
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
            <DownloadButton key={id} obtain={obtainWorkbook} variant="outline" size="sm">
              {words.download}
            </DownloadButton>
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
