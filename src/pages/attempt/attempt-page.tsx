import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useDeferredValue, useMemo } from 'react';
import { Navigate } from 'react-router-dom';
import { AttemptState } from '#contract/constants';
import { provideAttempt } from '../../effects/attempt';
import { usePageActor } from '../../hooks/use-page-actor';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { AttemptLayout } from '../../components/attempt/attempt-layout';
import { QuestionListSkeleton } from '../../components/attempt/question-list';
import { PageTitleSkeleton } from '../../components/common/page-title';
import { paths } from '../../domain/paths';
import type { AttemptActor } from '../../machines/attempt.machine';
import { LoadFailure } from '../shared/load-failure';
import { useHideFromStudy } from '../shared/use-hide-from-study';
import { useIdParam } from '../shared/use-id-param';
import { WithHighlighting } from '../shared/with-highlighting';
import { WithPlacing } from '../shared/with-placing';
import { AttemptView } from './attempt-view';

export default function AttemptPage() {
  const id = useIdParam();
  const runtime = useRuntime();
  const { answerSync } = useStudent();
  const machine = useMemo(() => provideAttempt(runtime, answerSync, id), [runtime, answerSync, id]);
  const actor = usePageActor(machine);
  const snapshot = useSelector(actor, (whole) => whole);
  const { quizId, failure } = snapshot.context;

  if (snapshot.matches('denied')) {
    return <Navigate to={quizId ? paths.quiz(quizId) : paths.home} replace />;
  }
  if (snapshot.matches({ opening: 'failed' })) {
    return <LoadFailure error={failure} onRetry={() => actor.send({ type: 'reload.requested' })} />;
  }
  // The machine starts only once the page is drawn, and an attempt in memory need not wait for it.
  const knownQuiz =
    quizId ?? runtime.queryClient.getQueryData(runtime.api.attemptQuery(id).queryKey)?.quiz;
  if (!knownQuiz) return <AttemptSkeleton />;
  return (
    <WithPlacing>
      <WithHighlighting>
        <LoadedAttempt actor={actor} attemptId={id} quizId={knownQuiz} />
      </WithHighlighting>
    </WithPlacing>
  );
}

function AttemptSkeleton() {
  return (
    <AttemptLayout title={<PageTitleSkeleton />}>
      <QuestionListSkeleton />
    </AttemptLayout>
  );
}

function LoadedAttempt({
  actor,
  attemptId,
  quizId,
}: {
  actor: AttemptActor;
  attemptId: string;
  quizId: string;
}) {
  const { api } = useRuntime();
  // The machine does the fetching; this only reads what it fetched.
  const { data: attempt } = useQuery({ ...api.attemptQuery(attemptId), enabled: false });
  const { data: quiz } = useQuery(api.quizQuery(quizId));
  useHideFromStudy(quizId, attempt?.state === AttemptState.inProgress, attempt);
  const latest = useSelector(useStudent().answerSync, ({ context }) => context);
  // A card selects its own answer and shows it at once. The navigator and the status follow.
  const answers = useDeferredValue(latest);
  const shown = useDeferredValue(attempt);
  if (!shown) return <AttemptSkeleton />;
  return <AttemptView actor={actor} attempt={shown} answers={answers} quiz={quiz} />;
}
