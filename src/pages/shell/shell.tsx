import { useSelector } from '@xstate/react';
import { Suspense, useEffect, useRef, type PropsWithChildren } from 'react';
import { useLocation } from 'react-router-dom';
import { navigation } from '../course-pages';
import { useScrollMemory } from '../../hooks/use-scroll-memory';
import { useCurrentUser, useRuntime } from '../../hooks/use-runtime';
import { AppFrame } from '../../components/shell/app-frame';
import { ErrorBoundary } from '../../components/shell/error-boundary';
import { paths } from '../../domain/paths';
import { hasProfile } from '../../domain/users';
import { Notifications } from './notifications';

/** What surrounds every page. */
export function Shell({ children }: PropsWithChildren) {
  const user = useCurrentUser();
  const { navBar, connection } = useRuntime();
  const isOffline = useSelector(connection, (snapshot) => snapshot.matches('offline'));
  const isBarShown = useSelector(navBar, (snapshot) => snapshot.matches('shown'));
  const { pathname, search } = useLocation();
  // Each period of the agenda is a page of its own.
  useScrollMemory(pathname === paths.agenda ? pathname + search : pathname);

  // The link that was followed is gone, so a keyboard or screen reader starts at the new page.
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    const before = document.activeElement;
    // With the frame, since focusing lays the page out and it may yet change.
    const frame = requestAnimationFrame(() => {
      if (document.activeElement === before) main.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [pathname]);

  return (
    <ErrorBoundary onReload={() => location.reload()}>
      <AppFrame
        mainRef={main}
        navigation={
          hasProfile(user) && (
            <Suspense>
              <navigation.Page />
            </Suspense>
          )
        }
        hasNavBar={hasProfile(user) && isBarShown}
        hasOfflineNotice={hasProfile(user) && isOffline}
      >
        {children}
      </AppFrame>
      <Notifications />
    </ErrorBoundary>
  );
}
