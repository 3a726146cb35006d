import { useQuery } from '@tanstack/react-query';
import { useDeferredValue, useMemo, useSyncExternalStore } from 'react';
import { AttemptState } from '#contract/constants';
import { isMockId } from '#contract/mock-rules';
import { paths } from '../../domain/paths';
import { hiddenSlots, withoutSlots } from '../../domain/study/mocks';
import { listen } from '../../effects/listen';
import { provideStopwatch } from '../../effects/study/mock-times';
import { usePageActor } from '../../hooks/use-page-actor';
import { studyWords } from '../../messages/study';
import { readSetAside } from '../../storage/set-aside';
import { AttemptLoader, AttemptSkeleton, type LoadedProps } from '../attempt/attempt-loader';
import { AttemptView } from '../attempt/attempt-view';
import { useShownAnswers } from '../attempt/use-shown-answers';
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
  const attempt = useDeferredValue(useDisclosedMock(attemptId));
  const answers = useShownAnswers();
  if (!attempt) return <AttemptSkeleton />;
  const words = studyWords.mocks;
  const mock = {
    title: words.name(attempt.number),
    exit: { label: words.back, to: paths.mocks },
    Lead: MockLead,
  };
  return (
    <>
      {attempt.state === AttemptState.inProgress && <Stopwatch attemptId={attemptId} />}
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

function Stopwatch({ attemptId }: { attemptId: string }) {
  const tools = useStudy();
  usePageActor(useMemo(() => provideStopwatch(tools, attemptId), [tools, attemptId]));
  return null;
}
