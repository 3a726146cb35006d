import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Navigate } from 'react-router-dom';
import { useRuntime, useStudent } from '../hooks/use-runtime';
import { Page } from '../components/common/page';
import { PageSpinner } from '../components/common/page-spinner';
import { PageTitle } from '../components/common/page-title';
import { toFailure } from '../domain/failure';
import { paths } from '../domain/paths';
import { isAdmin } from '../domain/users';
import { messages } from '../messages';
import { LoadFailure } from './shared/load-failure';

export default function AnnouncementsPage() {
  const { api, notify } = useRuntime();
  const claimsAdmin = isAdmin(useStudent().user);
  // The token's claims are only a hint here; the server has the last word.
  const { isSuccess, error, refetch } = useQuery({
    ...api.announcementsQuery(),
    enabled: claimsAdmin,
  });
  const isRefused = !claimsAdmin || toFailure(error).is('admins_only');
  useEffect(() => {
    if (isRefused) notify({ type: 'warning', text: messages.announcements.adminsOnly });
  }, [isRefused, notify]);

  if (isRefused) return <Navigate to={paths.home} replace />;
  if (error) return <LoadFailure error={error} onRetry={refetch} />;
  if (!isSuccess) return <PageSpinner />;
  return (
    <Page>
      <PageTitle title={messages.announcements.title} />
    </Page>
  );
}
