import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '../../domain/paths';
import { hasProfile } from '../../domain/users';
import { useCurrentUser } from '../../hooks/use-runtime';

interface Journey {
  wanted?: string;
  /** The student who was on that page. Nobody else is taken back to it. */
  owner?: string;
}

const useJourney = () => (useLocation().state ?? {}) as Journey;

/** The page that the student was after when they were sent to this one. */
export function useWantedPath(): string | undefined {
  const { wanted, owner } = useJourney();
  const user = useCurrentUser();
  const isOthers =
    owner !== undefined && user !== null && !(hasProfile(user) && user._id === owner);
  return typeof wanted === 'string' && !isOthers ? wanted : undefined;
}

/** Sends the student somewhere that they must pass through, keeping the page that they were after. */
export function Detour({ to, owner }: { to: string; owner?: string }) {
  const { pathname, search } = useLocation();
  const journey = useJourney();
  const state = journey.wanted ? journey : { wanted: pathname + search, owner };
  return <Navigate to={to} state={state} replace />;
}

export function ResumeJourney() {
  return <Navigate to={useWantedPath() ?? paths.home} replace />;
}
