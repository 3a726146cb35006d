import { useQuery } from '@tanstack/react-query';
import { ChartColumn, PenLine } from 'lucide-react';
import { QuizSummaries } from '../../../components/admin/grading/quiz-summaries';
import { EmptyState } from '../../../components/common/empty-state';
import { PageTitle } from '../../../components/common/page-title';
import { gradingPaths } from '../../../domain/admin/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { LoadFailure } from '../../shared/load-failure';
import { CardsSkeleton } from './grading-column';
import { useGrading } from './use-grading';

const ICONS = { results: ChartColumn, essays: PenLine };

/** Where Results and Essays each begin. */
export function QuizListPage({ section }: { section: 'results' | 'essays' }) {
  const words = gradingWords[section];
  const { data, error, refetch } = useQuery(useGrading().grading.quizzesQuery());
  const quizzes =
    section === 'results'
      ? data
      : data
          ?.filter(({ essays }) => essays > 0)
          .sort((a, b) => Math.sign(b.essaysWaiting) - Math.sign(a.essaysWaiting));
  return (
    <>
      <PageTitle title={words.title} description={words.about} />
      {!quizzes &&
        (error ? <LoadFailure error={error} onRetry={refetch} size="inline" /> : <CardsSkeleton />)}
      {quizzes?.length === 0 && <EmptyState icon={ICONS[section]} title={words.none} />}
      {quizzes && quizzes.length > 0 && (
        <QuizSummaries quizzes={quizzes} linkTo={gradingPaths[section]} />
      )}
    </>
  );
}
