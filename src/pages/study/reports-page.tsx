import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useEffect } from 'react';
import { Navigate } from 'react-router-dom';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { QuestionRowsSkeleton } from '../../components/study/question-rows';
import { ReportList } from '../../components/study/report-list';
import { toFailure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import { ThemeProvider } from '../../theme/theme-provider';
import { LoadFailure } from '../shared/load-failure';
import { useStudy } from './use-study';

export default function ReportsPage() {
  const words = studyWords.reports;
  const { study, notify } = useStudy();
  const { data, error, refetch } = useQuery(study.reportsQuery());
  const isRefused = toFailure(error).is('admins_only');
  useEffect(() => {
    if (isRefused) notify({ type: 'warning', text: messages.announcements.adminsOnly });
  }, [isRefused, notify]);

  if (isRefused) return <Navigate to={paths.home} replace />;
  if (error) return <LoadFailure error={error} onRetry={refetch} />;
  return (
    <Page width="reading">
      <PageTitle
        title={words.title}
        description={words.about}
        backLinks={[{ label: studyWords.title, to: paths.study }]}
      />
      {!data && <QuestionRowsSkeleton />}
      {data?.length === 0 && <EmptyState icon={CircleCheck} title={words.none} />}
      {data && data.length > 0 && (
        <ThemeProvider>
          <ReportList reports={data} />
        </ThemeProvider>
      )}
    </Page>
  );
}
