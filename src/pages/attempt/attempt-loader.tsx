import { useSelector } from '@xstate/react';
import { useMemo, type ComponentType } from 'react';
import { Navigate } from 'react-router-dom';
import { provideAttempt } from '../../effects/attempt';
import { usePageActor } from '../../hooks/use-page-actor';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { AttemptLayout } from '../../components/attempt/attempt-layout';
import { QuestionListSkeleton } from '../../components/attempt/question-list';
import { PageTitleSkeleton } from '../../components/common/page-title';
import type { AttemptActor } from '../../machines/attempt.machine';
import { LoadFailure } from '../shared/load-failure';
import { WithHighlighting } from '../shared/with-highlighting';
import { WithPlacing } from '../shared/with-placing';

export interface LoadedProps {
  actor: AttemptActor;
  attemptId: string;
  quizId: string;
}

interface AttemptLoaderProps {
  id: string;
  /** Where a student who is refused the attempt is sent. */
  exitPath: (quizId?: string) => string;
  Loaded: ComponentType<LoadedProps>;
}

/** Runs the attempt's machine, for a quiz and a mock exam alike. */
export function AttemptLoader({ id, exitPath, Loaded }: AttemptLoaderProps) {
  const runtime = useRuntime();
  const { answerSync } = useStudent();
  const machine = useMemo(() => provideAttempt(runtime, answerSync, id), [runtime, answerSync, id]);
  const actor = usePageActor(machine);
  const snapshot = useSelector(actor, (whole) => whole);
  const { quizId, failure } = snapshot.context;

  if (snapshot.matches('denied')) return <Navigate to={exitPath(quizId)} replace />;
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
        <Loaded actor={actor} attemptId={id} quizId={knownQuiz} />
      </WithHighlighting>
    </WithPlacing>
  );
}

export function AttemptSkeleton() {
  return (
    <AttemptLayout title={<PageTitleSkeleton />}>
      <QuestionListSkeleton />
    </AttemptLayout>
  );
}
