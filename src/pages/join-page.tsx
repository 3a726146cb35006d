import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { Unlink } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { JoinForm } from '../components/accounts/join-form';
import { LoginCard } from '../components/accounts/login-card';
import { LinkButton } from '../components/common/button';
import { EmptyState } from '../components/common/empty-state';
import { PageSpinner } from '../components/common/page-spinner';
import { toFailure, type Failure } from '../domain/failure';
import { paths } from '../domain/paths';
import { hasProfile } from '../domain/users';
import { provideJoin } from '../effects/join';
import { usePageMachine } from '../hooks/use-page-actor';
import { useCurrentUser, useRuntime } from '../hooks/use-runtime';
import { messages } from '../messages';
import { joinWords } from '../messages/join';
import { LoadFailure } from './shared/load-failure';
import { SwitchLanguage } from './shared/switch-language';
import { useIdParam } from './shared/use-id-param';

export default function JoinPage() {
  const runtime = useRuntime();
  const id = useIdParam();
  const navigate = useNavigate();
  const user = useCurrentUser();
  const [cameSignedIn] = useState(hasProfile(user));
  const login = useSelector(runtime.session, ({ children }) => children.login);
  const isSigningIn = useSelector(login, (snapshot) => snapshot?.hasTag('busy'));
  const [snapshot, send] = usePageMachine(
    provideJoin(runtime, id, () => void navigate(paths.home, { replace: true })),
  );
  const { data, error, refetch } = useQuery({
    queryKey: ['invitation', id],
    queryFn: ({ signal }) => runtime.api.http.get('/join/:id', { params: { id }, signal }),
  });
  const failure = snapshot.context.failure ?? (error && toFailure(error));

  if (user && !cameSignedIn) return <Navigate to={paths.home} replace />;
  if (failure?.is('join_link_closed')) {
    return (
      <EmptyState size="page" icon={Unlink} title={messages.errors.reason(failure)}>
        <LinkButton to={paths.home}>{user ? messages.goHome : joinWords().signIn}</LinkButton>
      </EmptyState>
    );
  }
  if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <PageSpinner />;
  return (
    <LoginCard
      busy={snapshot.matches('joining') || isSigningIn}
      languageSwitch={<SwitchLanguage />}
    >
      <JoinForm
        courses={data.courses}
        ownUsername={hasProfile(user) ? user.username : undefined}
        error={failure ? reasonFor(failure, cameSignedIn) : undefined}
        onSubmit={(credentials, remember) => send({ type: 'submitted', credentials, remember })}
      />
    </LoginCard>
  );
}

/** A signed-in student's username is taken by themselves, so only the password can be wrong. */
function reasonFor(failure: Failure, isSignedIn: boolean): string {
  const isMistyped = isSignedIn && failure.is('username_taken');
  return isMistyped ? joinWords().wrongPassword : messages.errors.reason(failure);
}
