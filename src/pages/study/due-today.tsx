import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import { keepPictures } from '../../effects/study/offline-queue';
import { useStudent } from '../../hooks/use-runtime';
import { DueCard } from '../../components/study/due-card';
import { localTimeZone } from '../../domain/time-zone';
import { DailyLimit } from './daily-limit';
import { useDueOffline } from './use-device';
import { useStudy } from './use-study';

/** Today's count. While it is on screen, the device's copy of the queue is brought up to date. */
export function DueToday({ isImporting }: { isImporting: boolean }) {
  const tools = useStudy();
  const { study } = tools;
  const unsent = useSelector(useStudent().reviewSync, ({ context }) => context.unsent);
  const isOffline = useSelector(tools.connection, (snapshot) => snapshot.matches('offline'));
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
  const ready = useDueOffline(copy);

  function count() {
    // What the server last said may be yesterday's count.
    if (isOffline && ready !== undefined) return ready;
    if (due.isError) return ready ?? 'unknown';
    if (!due.data) return ready ?? 'loading';
    return due.data.total - due.data.questions.filter(isAnswered).length;
  }
  const { questions = [], heldBack, planned, dailyLimit } = (!due.isError && due.data) || {};
  return (
    <DueCard
      due={count()}
      offline={ready}
      unsent={unsent.length}
      heldBack={heldBack}
      planned={planned && planned - questions.slice(0, planned).filter(isAnswered).length}
      limit={dailyLimit && planned === undefined && <DailyLimit limit={dailyLimit} />}
    />
  );
}
