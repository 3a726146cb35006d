import { useQuery } from '@tanstack/react-query';
import { Award } from 'lucide-react';
import { useRuntime } from '../../hooks/use-runtime';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { CourseTotals, CourseTotalsSkeleton } from '../../components/grades/course-totals';
import { gradeWords } from '../../messages/grades';
import { LoadFailure } from '../shared/load-failure';
import { homeLink } from '../shared/trail-links';

export default function TotalsPage() {
  const { data, error, refetch } = useQuery(useRuntime().api.totalsQuery());
  const words = gradeWords();

  function content() {
    if (data?.length === 0) return <EmptyState icon={Award} title={words.none} />;
    if (data) return <CourseTotals totals={data} />;
    if (!error) return <CourseTotalsSkeleton />;
    return <LoadFailure size="inline" error={error} onRetry={refetch} />;
  }

  return (
    <Page>
      <PageTitle title={words.title} description={words.description} backLinks={[homeLink()]} />
      {content()}
    </Page>
  );
}
