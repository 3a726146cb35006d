import { QueryClientProvider } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useMemo, useState, type ComponentType, type PropsWithChildren } from 'react';
import { unstable_HistoryRouter as HistoryRouter } from 'react-router-dom';
import { LinkContext } from '../components/common/app-link';
import { BackContext } from '../components/common/close-on-back';
import { CourseFilesContext } from '../components/rich-text/course-files';
import type { Runtime } from '../effects/runtime';
import { RuntimeContext } from '../hooks/use-runtime';
import { LanguageContext } from '../messages/language';
import '../theme/base.css';
import { createDialogHistory } from './dialog-history';
import { EagerLink } from './eager-link';
import { AppRoutes } from './routes';

const routerLinks = { Link: EagerLink };

/** Draws the next page in the tap itself. As a transition it would share its time with the old one. */
function AddressBarRouter({ children }: PropsWithChildren) {
  const [{ pages, takeBack }] = useState(createDialogHistory);
  return (
    <HistoryRouter history={pages} useTransitions={false}>
      <BackContext value={takeBack}>{children}</BackContext>
    </HistoryRouter>
  );
}

interface AppProps {
  runtime: Runtime;
  /** A story has no address bar of its own. */
  Router?: ComponentType<PropsWithChildren>;
}

export function App({ runtime, Router = AddressBarRouter }: AppProps) {
  const { queryClient } = runtime;
  // Words are read while drawing, so a new language draws everything again, in place.
  const language = useSelector(runtime.language, (snapshot) =>
    snapshot.matches('ar') ? 'ar' : 'en',
  );
  const courseFiles = useMemo(
    () => ({
      loadPicture: async (ref: string, isWhole?: boolean) =>
        (await import('../effects/pictures')).loadPicture(runtime, ref, isWhole),
      fileAddress: runtime.api.fileAddress,
    }),
    [runtime],
  );
  return (
    <RuntimeContext value={runtime}>
      <QueryClientProvider client={queryClient}>
        <Router>
          <LinkContext value={routerLinks}>
            <CourseFilesContext value={courseFiles}>
              <LanguageContext value={language}>
                <AppRoutes />
              </LanguageContext>
            </CourseFilesContext>
          </LinkContext>
        </Router>
      </QueryClientProvider>
    </RuntimeContext>
  );
}
