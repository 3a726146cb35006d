import { useSelector } from '@xstate/react';
import { matchPath, useLocation } from 'react-router-dom';
import type { User } from '#contract/users';
import { useCurrentUser, useRuntime } from '../../hooks/use-runtime';
import { AppDialog } from '../../components/common/app-dialog';
import { Callout } from '../../components/common/callout';
import { NavBar, ShowNavBarButton } from '../../components/shell/nav-bar';
import { OfflineNotice } from '../../components/shell/offline-notice';
import { countWaiting } from '../../domain/outbox';
import { paths } from '../../domain/paths';
import { hasProfile, isAdmin } from '../../domain/users';
import { messages } from '../../messages';
import { memo } from '../../messages/memo';
import { UserAvatar } from '../shared/user-avatar';
import { useResumeAnnotations } from './use-resume-annotations';

const AREAS = [paths.agenda, paths.study, paths.announcements, paths.profile];

/** Home is the first screen alone, and not the pages that it leads to. */
function areaOf(pathname: string): string | undefined {
  if (matchPath(paths.categories, pathname)) return paths.home;
  // The announcements button is the way into the whole administration.
  if ([paths.admin, paths.reports].some((path) => pathname.startsWith(path)))
    return paths.announcements;
  return AREAS.find((path) => matchPath({ path, end: false }, pathname));
}

export default function Navigation() {
  const user = useCurrentUser();
  const { pathname } = useLocation();
  // Most moves change nothing in the bar, which then need not be drawn again.
  return hasProfile(user) && <Bar user={user} area={areaOf(pathname)} />;
}

const Bar = memo(function Bar({ user, area }: { user: User; area?: string }) {
  const { session, theme, navBar, connection } = useRuntime();
  const shown = useSelector(navBar, (snapshot) => snapshot.matches('shown'));
  const isOffline = useSelector(connection, (snapshot) => snapshot.matches('offline'));
  const isDark = useSelector(theme, (snapshot) => snapshot.matches('dark'));
  useResumeAnnotations(user._id);

  return (
    <>
      {shown ? (
        <NavBar
          avatar={<UserAvatar name={messages.nameOf(user).join(' ')} image={user.image} />}
          current={area}
          isDark={isDark}
          hasAnnouncements={isAdmin(user)}
          onToggleTheme={() => theme.send({ type: 'toggled' })}
          onLogOut={() => session.send({ type: 'logOut.requested' })}
          onHide={() => navBar.send({ type: 'hidden' })}
        />
      ) : (
        <ShowNavBarButton onClick={() => navBar.send({ type: 'shown' })} />
      )}
      <OfflineNotice isOffline={isOffline} />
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
