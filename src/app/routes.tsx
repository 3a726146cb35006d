import { lazy, Suspense } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { PageSpinner } from '../components/common/page-spinner';
import { ErrorBoundary } from '../components/shell/error-boundary';
import { memo } from '../messages/memo';
import { PagesAhead } from '../pages/shell/pages-ahead';
import { paths } from '../domain/paths';
import { ErrorPage } from '../pages/error-page';
import { LoginPage } from '../pages/login-page';
import { Missing } from '../pages/shared/load-failure';
import { StudentsOnly, UnlessMaintenance } from '../pages/shell/guards';
import { Shell } from '../pages/shell/shell';
import { coursePages } from '../pages/course-pages';
import { readingPages } from '../pages/reading-pages';
import { withWords } from '../pages/with-words';

const SetupPage = lazy(() => import('../pages/setup-page'));
const JoinPage = lazy(() => import('../pages/join-page'));
const ProfilePage = lazy(() => import('../pages/profile/profile-page'));
const DetailsPage = lazy(() => import('../pages/profile/details-page'));
const DataPage = lazy(() =>
  withWords(
    import('../pages/profile/data-page'),
    import('../messages/study').then((words) => words.loadStudyWords),
  ),
);
const ForgotPasswordPage = lazy(() => import('../pages/profile/forgot-password-page'));
const LecturePage = lazy(() => import('../pages/lecture/lecture-page'));
const InboxPage = lazy(() => import('../pages/inbox-page'));
const AdminsOnly = lazy(() => import('../pages/shell/admins-only'));
const StudyArea = lazy(() =>
  withWords(
    import('../pages/study/study-area'),
    import('../messages/study').then((words) => words.loadStudyWords),
  ),
);

const ADMIN_PATHS = [
  paths.admin,
  `${paths.admin}/:section/*`,
  `${paths.reports}/*`,
  paths.announcements,
];

export function AppRoutes() {
  return (
    <Shell>
      <PagesAhead Page={RoutedPage} />
    </Shell>
  );
}

const RoutedPage = memo(function RoutedPage() {
  return (
    <Suspense fallback={<PageSpinner />}>
      <ErrorBoundary onReload={() => location.reload()}>
        <Routes>
          <Route path={paths.error} element={<ErrorPage />} />
          <Route element={<UnlessMaintenance />}>
            <Route path="/" element={<Navigate to={paths.home} replace />} />
            <Route path={paths.login} element={<LoginPage />} />
            <Route path={paths.forgotPassword} element={<ForgotPasswordPage />} />
            <Route path={paths.setup} element={<SetupPage />} />
            <Route path="/join/:id" element={<JoinPage />} />
            <Route path={paths.inbox} element={<InboxPage />} />
            <Route element={<StudentsOnly />}>
              <Route path={paths.home} element={<Navigate to={paths.categories} replace />} />
              {[...coursePages, ...readingPages].map(({ path, Page }) => (
                <Route key={path} path={path} element={<Page />} />
              ))}
              <Route path={`${paths.study}/*`} element={<StudyArea />} />
              <Route path="/lectures/:id" element={<LecturePage />} />
              <Route path={paths.profile} element={<ProfilePage />} />
              <Route path={paths.details} element={<DetailsPage />} />
              <Route path={paths.ownData} element={<DataPage />} />
              <Route
                path={`${paths.study}/data`}
                element={<Navigate to={paths.ownData} replace />}
              />
              {ADMIN_PATHS.map((path) => (
                <Route key={path} path={path} element={<AdminsOnly />} />
              ))}
            </Route>
            <Route path="*" element={<Missing />} />
          </Route>
        </Routes>
      </ErrorBoundary>
    </Suspense>
  );
});
