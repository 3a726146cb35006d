import { lazy } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { paths } from '../domain/paths';
import { ErrorPage } from '../pages/error-page';
import { LoginPage } from '../pages/login-page';
import { Missing } from '../pages/shared/load-failure';
import { StudentsOnly, UnlessMaintenance } from '../pages/shell/guards';
import { Shell } from '../pages/shell/shell';

const SetupPage = lazy(() => import('../pages/setup-page'));
const InboxPage = lazy(() => import('../pages/inbox-page'));
const AnnouncementsPage = lazy(() => import('../pages/announcements-page'));
const CategoriesPage = lazy(() => import('../pages/categories-page'));
const CategoryPage = lazy(() => import('../pages/category-page'));
const CoursePage = lazy(() => import('../pages/course/course-page'));
const QuizPage = lazy(() => import('../pages/quiz-page'));
const AttemptPage = lazy(() => import('../pages/attempt/attempt-page'));

export function AppRoutes() {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route path={paths.error} element={<ErrorPage />} />
        <Route element={<UnlessMaintenance />}>
          <Route path="/" element={<Navigate to={paths.home} replace />} />
          <Route path={paths.login} element={<LoginPage />} />
          <Route path={paths.setup} element={<SetupPage />} />
          <Route path={paths.inbox} element={<InboxPage />} />
          <Route element={<StudentsOnly />}>
            <Route path={paths.home} element={<Navigate to={paths.categories} replace />} />
            <Route path={paths.categories} element={<CategoriesPage />} />
            <Route path="/categories/:id" element={<CategoryPage />} />
            <Route path="/courses/:id" element={<CoursePage />} />
            <Route path="/quizzes/:id" element={<QuizPage />} />
            <Route path="/attempts/:id" element={<AttemptPage />} />
            <Route path={paths.announcements} element={<AnnouncementsPage />} />
          </Route>
          <Route path="*" element={<Missing />} />
        </Route>
      </Route>
    </Routes>
  );
}
