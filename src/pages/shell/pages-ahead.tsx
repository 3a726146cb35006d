import {
  Activity,
  createContext,
  use,
  useEffect,
  useState,
  type ComponentType,
  type ContextType,
} from 'react';
import { NavigationType, UNSAFE_LocationContext as PlaceContext } from 'react-router-dom';

type Place = ContextType<typeof PlaceContext>;

const AheadContext = createContext<(places: Place[]) => void>(() => undefined);

/**
 * Has these pages drawn, hidden, while the phone is idle, so that a tap only reveals one. A hidden
 * page runs no effect: it makes no call, and its own machines wait until it is shown.
 */
export function usePagesAhead(paths: string[]): void {
  const setAhead = use(AheadContext);
  const list = paths.join(' ');
  useEffect(() => {
    if (!list) return;
    setAhead(list.split(' ').map(placeAt));
    return () => setAhead([]);
  }, [list, setAhead]);
}

function placeAt(pathname: string): Place {
  const location = { pathname, search: '', hash: '', state: null, key: 'ahead' };
  return { location, navigationType: NavigationType.Push };
}

/** The page in view, and those that it expects next. `Page` must be memoised. */
export function PagesAhead({ Page }: { Page: ComponentType }) {
  const here = use(PlaceContext);
  const [ahead, setAhead] = useState<Place[]>([]);
  const others = ahead.filter(({ location }) => location.pathname !== here.location.pathname);
  return (
    <AheadContext value={setAhead}>
      {[here, ...others].map((place) => (
        <Activity key={place.location.pathname} mode={place === here ? 'visible' : 'hidden'}>
          <PageAt place={place} isShown={place === here} Page={Page} />
        </Activity>
      ))}
    </AheadContext>
  );
}

interface PageAtProps {
  place: Place;
  isShown: boolean;
  Page: ComponentType;
}

/**
 * A revealed page keeps the place that it was drawn with, unless the real one says more. With the
 * router's own `location` prop, it would be drawn all over again.
 */
function PageAt({ place, isShown, Page }: PageAtProps) {
  const [drawnAhead] = useState(isShown ? undefined : place);
  const { search, hash } = place.location;
  const saysMore = Boolean(search || hash || place.location.state);
  return (
    <PlaceContext value={drawnAhead && !saysMore ? drawnAhead : place}>
      <Page />
    </PlaceContext>
  );
}
