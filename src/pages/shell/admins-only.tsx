import { useQuery } from '@tanstack/react-query';
import { lazy, useEffect } from 'react';
import { Navigate } from 'react-router-dom';
import { PageSpinner } from '../../components/common/page-spinner';
import { toFailure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { isAdmin } from '../../domain/users';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { messages } from '../../messages';
import { LoadFailure } from '../shared/load-failure';
import { withWords } from '../with-words';

const AdminArea = lazy(() =>
  withWords(
    import('../admin/admin-area'),
    import('../../messages/admin/frame').then((words) => words.loadAdminWords),
  ),
);

/** The administration's guard. Somebody who is turned away has fetched none of its code. */
export default function AdminsOnly() {
  const { api, notify } = useRuntime();
  const claimsAdmin = isAdmin(useStudent().user);
  // The token's claims are only a hint here; the server has the last word.
  const { data, error, refetch } = useQuery({ ...api.announcementsQuery(), enabled: claimsAdmin });
  const isRefused = !claimsAdmin || toFailure(error).is('admins_only');
  useEffect(() => {
    if (isRefused) notify({ type: 'warning', text: messages.announcements.adminsOnly });
  }, [isRefused, notify]);

  if (isRefused) return <Navigate to={paths.home} replace />;
  // Once in, a dropped connection must not take a half-filled form away.
  if (data !== undefined) return <AdminArea />;
  return error ? <LoadFailure error={error} onRetry={refetch} /> : <PageSpinner />;
}
