import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { keepPictures } from '../../effects/study/offline-queue';
import { readSetAside } from '../../storage/set-aside';
import { useStudent } from '../../hooks/use-runtime';
import { DueCard } from '../../components/study/due-card';
import { dueOffline } from '../../domain/study/offline-queue';
import { localTimeZone } from '../../domain/time-zone';
import { useStudy } from './use-study';

/** Today's count. While it is on screen, the device's copy of the queue is brought up to date. */
export function DueToday({ isImporting }: { isImporting: boolean }) {
  const tools = useStudy();
  const { study, userId } = tools;
  const [openedAt] = useState(Date.now);
  const unsent = useSelector(useStudent().reviewSync, ({ context }) => context.unsent);
  const due = useQuery(study.dueQuery(localTimeZone()));
  const { data: copy } = useQuery({
    ...study.offlineQuery(localTimeZone()),
    enabled: !isImporting,
  });

  useEffect(() => {
    const leaving = new AbortController();
    if (copy) void keepPictures(tools, copy, leaving.signal);
    return () => leaving.abort();
  }, [tools, copy]);

  const isAnswered = (id: string) => unsent.some(({ question }) => question === id);
  const now = Math.max(openedAt, due.dataUpdatedAt, due.errorUpdatedAt);
  const offline = copy && dueOffline(copy, readSetAside(userId), now);
  const ready = offline?.filter(({ question }) => !isAnswered(question._id)).length;

  function count() {
    if (due.isError) return ready ?? 'unknown';
    if (!due.data) return ready ?? 'loading';
    return due.data.total - due.data.questions.filter(isAnswered).length;
  }
  return <DueCard due={count()} offline={ready} unsent={unsent.length} />;
}
