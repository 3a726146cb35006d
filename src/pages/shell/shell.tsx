import { useSelector } from '@xstate/react';
import { Suspense, useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useScrollMemory } from '../../app/scroll/use-scroll-memory';
import { useCurrentUser, useRuntime } from '../../app/use-runtime';
import { PageSpinner } from '../../components/common/page-spinner';
import { AppFrame } from '../../components/shell/app-frame';
import { ErrorBoundary } from '../../components/shell/error-boundary';
import { hasProfile } from '../../domain/users';
import { Navigation } from './navigation';
import { Notifications } from './notifications';

/** What surrounds every page. */
export function Shell() {
  const user = useCurrentUser();
  const isBarShown = useSelector(useRuntime().navBar, (snapshot) => snapshot.matches('shown'));
  const { pathname } = useLocation();
  useScrollMemory(pathname);

  // The link that was followed is gone, so a keyboard or screen reader starts at the new page.
  const main = useRef<HTMLElement>(null);
  useEffect(() => main.current?.focus({ preventScroll: true }), [pathname]);

  return (
    <>
      <AppFrame
        mainRef={main}
        navigation={hasProfile(user) && <Navigation user={user} shown={isBarShown} />}
        hasNavBar={hasProfile(user) && isBarShown}
      >
        <Suspense fallback={<PageSpinner />}>
          <ErrorBoundary key={pathname} onReload={() => location.reload()}>
            <Outlet />
          </ErrorBoundary>
        </Suspense>
      </AppFrame>
      <Notifications />
    </>
  );
}
