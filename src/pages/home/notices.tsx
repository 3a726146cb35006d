import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { StudentNotice } from '#contract/notices';
import { refresh } from '../../api/refresh';
import { HomeSection } from '../../components/home/home-section';
import { NoticeList } from '../../components/notices/notice-list';
import { toFailure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { messages } from '../../messages';
import { noticeWords } from '../../messages/notices';
import { addViewed, readViewed } from '../../storage/page-state';

const SHOWN_FIRST = 2;
const SECTION_ID = 'unread-notices';
/** Long enough for the page to have gone back to where it was left. */
const SETTLE_MS = 1000;

interface NoticesProps {
  notices: StudentNotice[];
  now: number;
}

/** The unread ones, on the first screen. Each that is read makes room for the next. */
export default function UnreadNotices({ notices, now }: NoticesProps) {
  const words = noticeWords();
  const rest = notices.length - SHOWN_FIRST;
  const more = rest > 0 && { aside: words.more(rest), to: paths.news };
  usePointOut(notices[0]?._id);
  return (
    <HomeSection id={SECTION_ID} title={words.title} {...more}>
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

/** The page reopens where it was left, which can be below a new notice. Each is pointed out once. */
function usePointOut(noticeId: string | undefined) {
  const { notify } = useRuntime();
  const userId = useStudent().user._id;
  useEffect(() => {
    const id = `notice:${noticeId}`;
    if (noticeId === undefined || readViewed(userId).includes(id)) return;
    const timer = setTimeout(() => {
      addViewed(userId, id);
      const top = document.getElementById(SECTION_ID)?.getBoundingClientRect().top ?? 0;
      if (top < 0) notify({ text: noticeWords().above });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [noticeId, userId, notify]);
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
