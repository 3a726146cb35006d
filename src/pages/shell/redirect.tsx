import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '../../domain/paths';

/** The page that the student was after when they were sent to this one. */
export function useWantedPath(): string | undefined {
  const state = useLocation().state as { wanted?: unknown } | null;
  return typeof state?.wanted === 'string' ? state.wanted : undefined;
}

/** Sends the student somewhere that they must pass through, keeping the page that they were after. */
export function Detour({ to }: { to: string }) {
  const { pathname, search } = useLocation();
  const wanted = useWantedPath() ?? pathname + search;
  return <Navigate to={to} state={{ wanted }} replace />;
}

export function ResumeJourney() {
  return <Navigate to={useWantedPath() ?? paths.home} replace />;
}
