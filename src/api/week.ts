import { cachedQueries } from './cached';
import type { Http } from './http';

export function weekCalls(http: Http) {
  const cached = cachedQueries(http);
  return {
    homeQuery: () => cached(['week', 'home'], '/home', {}),
    agendaQuery: () => cached(['week', 'agenda'], '/agenda', { query: {} }),
    newsQuery: () => cached(['week', 'news'], '/news', {}),
  };
}
