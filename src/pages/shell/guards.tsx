import { useSelector } from '@xstate/react';
import { useMemo, useState } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { StudentContext, useConfig, useCurrentUser, useRuntime } from '../../hooks/use-runtime';
import { paths } from '../../domain/paths';
import { hasProfile } from '../../domain/users';
import { Detour } from './redirect';

/** The login guard: nobody goes to sign in, and someone without a profile goes to setup. */
export function StudentsOnly() {
  const { session } = useRuntime();
  const user = useCurrentUser();
  const answerSync = useSelector(session, ({ children }) => children.answerSync);
  const reviewSync = useSelector(session, ({ children }) => children.reviewSync);
  const leftByChoice = useSelector(session, ({ context }) => context.leftByChoice);
  const student = useMemo(
    () => (hasProfile(user) && answerSync && reviewSync ? { user, answerSync, reviewSync } : null),
    [user, answerSync, reviewSync],
  );
  const [lastId, setLastId] = useState(student?.user._id);
  if (student && student.user._id !== lastId) setLastId(student.user._id);

  if (!user)
    return leftByChoice ? (
      <Navigate to={paths.login} replace />
    ) : (
      <Detour to={paths.login} owner={lastId} />
    );
  if (!student) return <Detour to={paths.setup} />;
  return (
    // Another tab can swap the user, and nothing of the last one's pages may stay.
    <StudentContext key={student.user._id} value={student}>
      <Outlet />
    </StudentContext>
  );
}

export function UnlessMaintenance() {
  return useConfig()?.maintenance ? <Detour to={paths.error} /> : <Outlet />;
}
