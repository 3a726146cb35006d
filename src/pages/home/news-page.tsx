import { useQuery } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useNow } from '../../components/common/use-now';
import { useRuntime } from '../../hooks/use-runtime';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { HomeSection, RowsSkeleton } from '../../components/home/home-section';
import { NewsList } from '../../components/home/news-list';
import { SKELETONS } from '../../domain/constants';
import { homeWords } from '../../messages/home';
import { LoadFailure } from '../shared/load-failure';
import { homeLink } from '../shared/trail-links';
import { NotUpdated } from './not-updated';

/** This page's own code is fetched ahead for every student. */
const AllNotices = lazy(async () => ({ default: (await import('./notices')).AllNotices }));

export default function NewsPage() {
  const { api } = useRuntime();
  const query = useQuery(api.newsQuery());
  const { data: notices = [] } = useQuery(api.noticesQuery());
  const now = useNow();
  const words = homeWords().news;

  function content() {
    if (query.data?.length === 0) {
      return notices.length === 0 && <EmptyState icon={Megaphone} title={words.none} />;
    }
    if (query.data) {
      const list = <NewsList threads={query.data} now={now} marksNew />;
      return notices.length > 0 ? <HomeSection title={words.ofCourses}>{list}</HomeSection> : list;
    }
    if (!query.error) return <RowsSkeleton count={SKELETONS.items} />;
    return <LoadFailure size="inline" error={query.error} onRetry={query.refetch} />;
  }

  return (
    <Page width="reading">
      <PageTitle title={words.all} description={words.description} backLinks={[homeLink()]} />
      <NotUpdated query={query} />
      <Suspense>{notices.length > 0 && <AllNotices notices={notices} now={now} />}</Suspense>
      {content()}
    </Page>
  );
}
