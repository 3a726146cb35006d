import { useInfiniteQuery } from '@tanstack/react-query';
import { forumCalls } from '../../api/forums';
import { useNow } from '../../components/common/use-now';
import { useReportView } from '../../hooks/use-report-view';
import { useRuntime } from '../../hooks/use-runtime';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { PostList } from '../../components/reading/post-list';
import { withoutRepeats } from '../../domain/repeats';
import { paths } from '../../domain/paths';
import { readingWords } from '../../messages/reading';
import { courseLink } from '../shared/course-link';
import { NotLoaded } from '../shared/not-loaded';
import { useIdParam } from '../shared/use-id-param';
import { Attachments } from './attachments';
import { MoreButton } from './more-button';

export default function ThreadPage() {
  const id = useIdParam();
  const now = useNow();
  const query = useInfiniteQuery({
    ...forumCalls(useRuntime().api.http).threadQuery(id),
    // The student may be back from replying on Moodle.
    refetchOnWindowFocus: 'always',
  });
  const pages = query.data?.pages ?? [];
  const [thread] = pages;
  const posts = withoutRepeats(pages.flatMap((page) => page.posts));
  useReportView({ type: 'thread', id }, posts.length);
  if (!thread) return <NotLoaded query={query} width="reading" />;

  const words = readingWords();
  // A content folder has no forum but its announcements, and no page to link to.
  const forumName = thread.link ? thread.forumName : words.forum.announcements;
  return (
    <Page width="reading">
      <PageTitle
        title={thread.title}
        backLinks={[courseLink(thread), { label: forumName, to: paths.forum(thread.forum) }]}
      />
      <PostList posts={posts} now={now} renderFiles={(files) => <Attachments files={files} />} />
      <MoreButton query={query} label={words.thread.more} />
    </Page>
  );
}
