import { Suspense } from 'react';
import { matchPath, Navigate, useLocation } from 'react-router-dom';
import { SectionLinks } from '../../components/admin/section-links';
import { Page } from '../../components/common/page';
import { PageTitleSkeleton } from '../../components/common/page-title';
import { adminPaths } from '../../domain/admin/paths';
import { paths } from '../../domain/paths';
import { useConfig } from '../../hooks/use-runtime';
import { adminWords } from '../../messages/admin/frame';
import { ThemeProvider } from '../../theme/theme-provider';
import { Missing } from '../shared/load-failure';
import { sections } from './sections';

/** The frame around every section. A section's own `Routes` are relative to its address. */
export default function AdminArea() {
  const { pathname } = useLocation();
  const isMoodle = useConfig()?.platform === 'moodle';
  const offered = sections.filter(({ needsFolder }) => !(needsFolder && isMoodle));
  const open = offered.find(({ name }) =>
    matchPath({ path: adminPaths[name], end: false }, pathname),
  );

  if (matchPath(paths.admin, pathname)) return <Navigate to={paths.announcements} replace />;
  if (!open) return <Missing />;
  return (
    <ThemeProvider>
      <Page>
        <SectionLinks
          links={offered.map(({ name, icon }) => ({
            icon,
            label: adminWords.sections[name],
            to: adminPaths[name],
          }))}
          current={adminPaths[open.name]}
        />
        <Suspense fallback={<PageTitleSkeleton />}>
          <open.Page />
        </Suspense>
      </Page>
    </ThemeProvider>
  );
}
