import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import { coursePages } from '../app/course-pages';
import { listen } from '../app/listen';
import { useConfig, useCurrentUser, useRuntime } from '../app/use-runtime';
import { LoginCard } from '../components/accounts/login-card';
import { LoginForm } from '../components/accounts/login-form';
import { SavedUsers } from '../components/accounts/saved-users';
import { AppDialog } from '../components/common/app-dialog';
import { messages } from '../messages';
import { firstName } from '../messages/names';
import { SwitchLanguage } from './shared/switch-language';
import { UserAvatar } from './shared/user-avatar';
import { ResumeJourney } from './shell/redirect';

export function LoginPage() {
  const { session } = useRuntime();
  const config = useConfig();
  const user = useCurrentUser();
  const saved = useSelector(session, ({ context }) => context.saved);
  const login = useSelector(session, ({ children }) => children.login);
  const isBusy = useSelector(login, (snapshot) => snapshot?.hasTag('busy'));
  const returningUsername = useSelector(login, (snapshot) => snapshot?.context.expiredUsername);

  // A student who is typing will want the first page next, and the connection is idle.
  useEffect(() => listen('input', () => void coursePages[0]?.load().catch(() => undefined)), []);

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
      <LoginForm
        key={returningUsername}
        returningUsername={returningUsername}
        forgotPasswordUrl={config?.forgotPasswordUrl}
        onSubmit={(credentials, remember) =>
          login.send({ type: 'credentials.submitted', credentials, remember })
        }
      />
      <DeleteUserDialog />
    </LoginCard>
  );
}

function DeleteUserDialog() {
  const { session } = useRuntime();
  const isOpen = useSelector(session, (snapshot) =>
    snapshot.matches({ signedOut: 'confirmingDelete' }),
  );
  const user = useSelector(session, ({ context }) => context.toDelete);
  const words = messages.login;
  return (
    <AppDialog
      open={isOpen}
      title={words.deleteTitle}
      text={words.deleteText(user ? firstName(user) : '')}
      confirmLabel={words.deleteConfirm}
      onConfirm={() => session.send({ type: 'confirmed' })}
      onCancel={() => session.send({ type: 'cancelled' })}
    />
  );
}
