import { useSelector } from '@xstate/react';
import { lazy, Suspense, useEffect } from 'react';
import { fetchFirstPageCode } from './course-pages';
import { readEarlyLogin } from '../effects/early-screen';
import { listen } from '../effects/listen';
import { useConfig, useCurrentUser, useRuntime } from '../hooks/use-runtime';
import { LoginCard } from '../components/accounts/login-card';
import { LoginForm } from '../components/accounts/login-form';
import { SavedUsers } from '../components/accounts/saved-users';
import { firstName } from '../messages/names';
import { SwitchLanguage } from './shared/switch-language';
import { UserAvatar } from './shared/user-avatar';
import { ResumeJourney } from './shell/redirect';

/** Dialogs are a tenth of the app's code, and a first visit has no use for one. */
const DeleteUserDialog = lazy(() => import('./shared/delete-user-dialog'));
const SignOn = lazy(() => import('./sign-on'));

export function LoginPage() {
  const { session } = useRuntime();
  const config = useConfig();
  const user = useCurrentUser();
  const saved = useSelector(session, ({ context }) => context.saved);
  const login = useSelector(session, ({ children }) => children.login);
  const isBusy = useSelector(login, (snapshot) => snapshot?.hasTag('busy'));
  const returningUsername = useSelector(login, (snapshot) => snapshot?.context.expiredUsername);
  const isSigningOn = useSelector(login, (snapshot) => snapshot?.context.passport !== undefined);
  const signOn = config?.signOn;
  const hasForm = !signOn || !(signOn.isOnlyWay || isSigningOn);

  // A student who is typing will want the first page next, and the connection is idle.
  useEffect(() => listen('input', () => void fetchFirstPageCode()), []);

  if (user || !login) return <ResumeJourney />;
  return (
    <LoginCard
      busy={isBusy}
      languageSwitch={<SwitchLanguage />}
      withMoodle={config?.platform === 'moodle'}
      sampleAccounts={config?.sampleAccounts}
    >
      <SavedUsers
        users={saved}
        renderAvatar={(one) => (
          <UserAvatar name={firstName(one)} image={one.image} token={one.token} />
        )}
        onPick={(one) => login.send({ type: 'savedUser.picked', user: one })}
        onDelete={(one) => session.send({ type: 'savedUser.deleteRequested', user: one })}
      />
      {hasForm && (
        <LoginForm
          key={returningUsername}
          returningUsername={returningUsername}
          draft={readEarlyLogin()}
          forgotPasswordUrl={config?.forgotPasswordUrl}
          onSubmit={(credentials, remember) =>
            login.send({ type: 'credentials.submitted', credentials, remember })
          }
        />
      )}
      <Suspense>{signOn && <SignOn offer={signOn} login={login} />}</Suspense>
      <Suspense>{saved.length > 0 && <DeleteUserDialog />}</Suspense>
    </LoginCard>
  );
}
