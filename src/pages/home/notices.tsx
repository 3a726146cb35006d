import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { StudentNotice } from '#contract/notices';
import { refresh } from '../../api/refresh';
import { HomeSection } from '../../components/home/home-section';
import { NoticeList } from '../../components/notices/notice-list';
import { toFailure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { useRuntime } from '../../hooks/use-runtime';
import { messages } from '../../messages';
import { noticeWords } from '../../messages/notices';

const SHOWN_FIRST = 2;

interface NoticesProps {
  notices: StudentNotice[];
  now: number;
}

/** The unread ones, on the first screen. Each that is read makes room for the next. */
export default function UnreadNotices({ notices, now }: NoticesProps) {
  const words = noticeWords();
  const rest = notices.length - SHOWN_FIRST;
  const more = rest > 0 && { aside: words.more(rest), to: paths.news };
  return (
    <HomeSection title={words.title} {...more}>
      <NoticeList notices={notices.slice(0, SHOWN_FIRST)} now={now} onRead={useMarkRead()} />
    </HomeSection>
  );
}

export function AllNotices({ notices, now }: NoticesProps) {
  return (
    <HomeSection title={noticeWords().all}>
      <NoticeList notices={notices} now={now} onRead={useMarkRead()} />
    </HomeSection>
  );
}

/** It goes at once, and comes back with the next reading if the server never heard. */
function useMarkRead() {
  const { api, notifyUnlessOffline } = useRuntime();
  const queryClient = useQueryClient();
  const { mutate } = useMutation({
    mutationFn: (id: string) => api.http.post('/notices/read/:id', { params: { id } }),
    onMutate(id) {
      void queryClient.cancelQueries(api.homeQuery());
      queryClient.setQueryData(
        api.homeQuery().queryKey,
        (home) => home && { ...home, notices: home.notices?.filter(({ _id }) => _id !== id) },
      );
      queryClient.setQueryData(api.noticesQuery().queryKey, (all) =>
        all?.map((one) => (one._id === id ? { ...one, isRead: true } : one)),
      );
    },
    onError(error) {
      notifyUnlessOffline({ type: 'error', text: messages.errors.reason(toFailure(error)) });
      refresh(queryClient, { queryKey: ['week'] });
    },
  });
  return (id: string) => mutate(id);
}
