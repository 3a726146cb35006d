import { useInfiniteQuery } from '@tanstack/react-query';
import { Megaphone, MessagesSquare } from 'lucide-react';
import { forumCalls } from '../../api/forums';
import { useNow } from '../../components/common/use-now';
import { useReportView } from '../../hooks/use-report-view';
import { useRuntime } from '../../hooks/use-runtime';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { SideLayout } from '../../components/common/side-layout';
import { Description } from '../../components/course/description';
import { MoodleLink } from '../../components/reading/moodle-link';
import { ThreadList } from '../../components/reading/thread-list';
import { withoutRepeats } from '../../domain/repeats';
import { readingWords } from '../../messages/reading';
import { courseLink } from '../shared/course-link';
import { NotLoaded } from '../shared/not-loaded';
import { useIdParam } from '../shared/use-id-param';
import { MoreButton } from './more-button';

export default function ForumPage() {
  const id = useIdParam();
  const now = useNow();
  const query = useInfiniteQuery({
    ...forumCalls(useRuntime().api.http).forumQuery(id),
    // The student may be back from posting on Moodle.
    refetchOnWindowFocus: 'always',
  });
  const pages = query.data?.pages ?? [];
  const [forum] = pages;
  useReportView({ type: 'forum', id }, forum !== undefined);
  if (!forum) return <NotLoaded query={query} />;

  const words = readingWords().forum;
  const { isAnnouncements, link, postLink, displayIntro } = forum;
  const threads = withoutRepeats(pages.flatMap((page) => page.threads));
  return (
    <Page>
      <PageTitle
        title={isAnnouncements && !link ? words.announcements : forum.name}
        description={displayIntro && <Description html={displayIntro} />}
        backLinks={[courseLink(forum)]}
      />
      <SideLayout side={postLink && <MoodleLink to={postLink} label={words.post} />}>
        {threads.length > 0 ? (
          <ThreadList threads={threads} now={now} />
        ) : (
          <EmptyState
            icon={isAnnouncements ? Megaphone : MessagesSquare}
            title={isAnnouncements ? words.noAnnouncements : words.noThreads}
          />
        )}
        <MoreButton query={query} label={words.more} />
      </SideLayout>
    </Page>
  );
}
