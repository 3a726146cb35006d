import { useQuery } from '@tanstack/react-query';
import { Award } from 'lucide-react';
import { useRuntime } from '../../hooks/use-runtime';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { CourseTotals, CourseTotalsSkeleton } from '../../components/grades/course-totals';
import { gradeWords } from '../../messages/grades';
import { Loaded } from '../shared/loaded';
import { homeLink } from '../shared/trail-links';

export default function TotalsPage() {
  const query = useQuery(useRuntime().api.totalsQuery());
  const words = gradeWords();

  return (
    <Page>
      <PageTitle title={words.title} description={words.description} backLinks={[homeLink()]} />
      <Loaded query={query} placeholder={<CourseTotalsSkeleton />}>
        {(totals) =>
          totals.length > 0 ? (
            <CourseTotals totals={totals} />
          ) : (
            <EmptyState icon={Award} title={words.none} />
          )
        }
      </Loaded>
    </Page>
  );
}
