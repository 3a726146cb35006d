import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { isMockId } from '#contract/mock-rules';
import { mockCalls } from '../../api/mocks';
import { paths } from '../../domain/paths';
import { hiddenSlots, withoutSlots } from '../../domain/study/mocks';
import { listen } from '../../effects/listen';
import { provideStopwatch } from '../../effects/study/mock-times';
import { usePageActor } from '../../hooks/use-page-actor';
import { studyWords } from '../../messages/study';
import { readSetAside } from '../../storage/set-aside';
import { AttemptLoader, AttemptSkeleton, type LoadedProps } from '../attempt/attempt-loader';
import { AttemptView } from '../attempt/attempt-view';
import { useShownAnswers, useShownAttempt } from '../attempt/use-shown';
import { Missing } from '../shared/load-failure';
import { useIdParam } from '../shared/use-id-param';
import { MockLead } from './mock-lead';
import { useStudy } from './use-study';

const exitPath = () => paths.mocks;
const watchOtherTabs = (onChange: () => void) => listen('storage', onChange);

/** A mock exam and its review, on the page of a real attempt. */
export function MockPage() {
  const id = useIdParam();
  if (!isMockId(id)) return <Missing />;
  return <AttemptLoader key={id} id={id} exitPath={exitPath} Loaded={Mock} />;
}

function Mock({ actor, attemptId }: LoadedProps) {
  const attempt = useShownAttempt(useDisclosedMock(attemptId));
  const answers = useShownAnswers();
  const isTimed = useSelector(actor, (snapshot) => snapshot.hasTag('answering'));
  useListedOnDevice(attempt?.state);
  if (!attempt) return <AttemptSkeleton />;
  const words = studyWords.mocks;
  const mock = {
    title: words.name(attempt.number),
    exit: { label: words.back, to: paths.mocks },
    Lead: MockLead,
  };
  return (
    <>
      {isTimed && <Stopwatch attemptId={attemptId} />}
      <AttemptView actor={actor} attempt={attempt} answers={answers} mock={mock} />
    </>
  );
}

/** The server's word on what is hidden, with what this device has seen since, in any tab. */
function useDisclosedMock(attemptId: string) {
  const { api, userId } = useStudy();
  const { data, dataUpdatedAt } = useQuery({ ...api.attemptQuery(attemptId), enabled: false });
  // As text, so that it stays the same from one reading to the next.
  const hidden = useSyncExternalStore(watchOtherTabs, () =>
    JSON.stringify(data ? hiddenSlots(data, readSetAside(userId), dataUpdatedAt) : []),
  );
  return useMemo(() => data && withoutSlots(data, JSON.parse(hidden) as number[]), [data, hidden]);
}

/** With no network, the device's copy of the list is the only way back to a running mock. */
function useListedOnDevice(state: number | undefined) {
  const { api, queryClient } = useStudy();
  useEffect(() => {
    if (state !== undefined) queryClient.query(mockCalls(api).listQuery()).catch(() => undefined);
  }, [api, queryClient, state]);
}

function Stopwatch({ attemptId }: { attemptId: string }) {
  const tools = useStudy();
  usePageActor(useMemo(() => provideStopwatch(tools, attemptId), [tools, attemptId]));
  return null;
}
