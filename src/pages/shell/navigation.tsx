import { useSelector } from '@xstate/react';
import { useLocation } from 'react-router-dom';
import type { User } from '#contract/users';
import { useConfig, useCurrentUser, useRuntime } from '../../hooks/use-runtime';
import { AppDialog } from '../../components/common/app-dialog';
import { Callout } from '../../components/common/callout';
import { NavBar, ShowNavBarButton } from '../../components/shell/nav-bar';
import { countWaiting } from '../../domain/outbox';
import { paths } from '../../domain/paths';
import { hasProfile, isAdmin } from '../../domain/users';
import { messages } from '../../messages';
import { memo } from '../../messages/memo';
import { SwitchLanguage } from '../shared/switch-language';
import { UserAvatar } from '../shared/user-avatar';

const AREAS = [paths.home, paths.study, paths.announcements, paths.inbox];

export default function Navigation() {
  const user = useCurrentUser();
  const { pathname } = useLocation();
  // Most moves change nothing in the bar, which then need not be drawn again.
  const area = AREAS.find((path) => `${pathname}/`.startsWith(`${path}/`));
  return hasProfile(user) && <Bar user={user} area={area ?? ''} />;
}

const Bar = memo(function Bar({ user, area }: { user: User; area: string }) {
  const { session, theme, navBar } = useRuntime();
  const shown = useSelector(navBar, (snapshot) => snapshot.matches('shown'));
  const config = useConfig();
  const isDark = useSelector(theme, (snapshot) => snapshot.matches('dark'));

  if (!shown) return <ShowNavBarButton onClick={() => navBar.send({ type: 'shown' })} />;
  return (
    <>
      <NavBar
        avatar={<UserAvatar name={messages.nameOf(user).join(' ')} image={user.image} />}
        currentPath={area}
        isDark={isDark}
        hasAnnouncements={isAdmin(user)}
        hasInbox={config?.messenger?.kind === 'inbox'}
        languageSwitch={<SwitchLanguage compact />}
        onToggleTheme={() => theme.send({ type: 'toggled' })}
        onLogOut={() => session.send({ type: 'logOut.requested' })}
        onHide={() => navBar.send({ type: 'hidden' })}
      />
      <LogOutDialog />
    </>
  );
});

function LogOutDialog() {
  const { session } = useRuntime();
  const isOpen = useSelector(session, (snapshot) =>
    snapshot.matches({ signedIn: 'confirmingLogOut' }),
  );
  const answerSync = useSelector(session, ({ children }) => children.answerSync);
  const unsent = useSelector(answerSync, (snapshot) =>
    isOpen && snapshot ? countWaiting(Object.values(snapshot.context.outbox)) : 0,
  );
  const words = messages.logOut;
  return (
    <AppDialog
      open={isOpen}
      title={words.title}
      text={words.text}
      confirmLabel={words.confirm}
      onConfirm={() => session.send({ type: 'confirmed' })}
      onCancel={() => session.send({ type: 'cancelled' })}
    >
      {unsent > 0 && <Callout kind="alert">{words.unsent(unsent)}</Callout>}
    </AppDialog>
  );
}
