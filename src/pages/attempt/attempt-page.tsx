import { useQuery } from '@tanstack/react-query';
import { Navigate } from 'react-router-dom';
import { AttemptState } from '#contract/constants';
import { isMockId } from '#contract/mock-rules';
import { useRuntime } from '../../hooks/use-runtime';
import { paths } from '../../domain/paths';
import { useHideFromStudy } from '../shared/use-hide-from-study';
import { useIdParam } from '../shared/use-id-param';
import { AttemptLoader, AttemptSkeleton, type LoadedProps } from './attempt-loader';
import { AttemptView } from './attempt-view';
import { useLeftView } from './use-left-view';
import { useShownAnswers, useShownAttempt } from './use-shown';

const exitPath = (quizId?: string) => (quizId ? paths.quiz(quizId) : paths.home);

export default function AttemptPage() {
  const id = useIdParam();
  if (isMockId(id)) return <Navigate to={paths.mock(id)} replace />;
  return <AttemptLoader id={id} exitPath={exitPath} Loaded={QuizAttempt} />;
}

function QuizAttempt({ actor, attemptId, quizId }: LoadedProps) {
  const { api } = useRuntime();
  // The machine does the fetching; this only reads what it fetched.
  const { data: attempt } = useQuery({ ...api.attemptQuery(attemptId), enabled: false });
  const { data: quiz } = useQuery(api.quizQuery(quizId));
  useHideFromStudy(quizId, attempt?.state === AttemptState.inProgress, attempt);
  useLeftView(attemptId);
  const answers = useShownAnswers();
  const shown = useShownAttempt(attempt);
  if (!shown) return <AttemptSkeleton />;
  return <AttemptView actor={actor} attempt={shown} answers={answers} quiz={quiz} />;
}
