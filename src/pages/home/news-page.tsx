import { useQuery } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import { useNow } from '../../hooks/use-now';
import { useRuntime } from '../../hooks/use-runtime';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { RowsSkeleton } from '../../components/home/home-section';
import { NewsList } from '../../components/home/news-list';
import { SKELETONS } from '../../domain/constants';
import { homeWords } from '../../messages/home';
import { LoadFailure } from '../shared/load-failure';
import { homeLink } from '../shared/trail-links';
import { NotUpdated } from './not-updated';

export default function NewsPage() {
  const query = useQuery(useRuntime().api.newsQuery());
  const now = useNow();
  const words = homeWords().news;

  function content() {
    if (query.data?.length === 0) return <EmptyState icon={Megaphone} title={words.none} />;
    if (query.data) return <NewsList threads={query.data} now={now} marksNew />;
    if (!query.error) return <RowsSkeleton count={SKELETONS.items} />;
    return <LoadFailure size="inline" error={query.error} onRetry={query.refetch} />;
  }

  return (
    <Page width="reading">
      <PageTitle title={words.all} description={words.description} backLinks={[homeLink()]} />
      <NotUpdated query={query} />
      {content()}
    </Page>
  );
}
