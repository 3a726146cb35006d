import { queryOptions } from '@tanstack/react-query';
import type { AgendaQuery, Home, HomePart } from '#contract/week';
import { cachedQueries } from './cached';
import type { Http } from './http';

/** A part that failed keeps its error, and the items that it last had. */
function withEarlierItems(home: Home, earlier: Home | undefined): Home {
  const merged = <Name extends HomePart>(name: Name) =>
    ({ ...home[name], items: home[name].items ?? earlier?.[name].items ?? null }) as Home[Name];
  return {
    attempts: merged('attempts'),
    deadlines: merged('deadlines'),
    announcements: merged('announcements'),
    courses: merged('courses'),
    notices: home.notices,
  };
}

/**
 * Almost anything that a student does changes their week, so it is asked for whenever it is shown.
 * The server keeps Moodle's replies for a while, which makes that cheap.
 */
const ALWAYS_ASK = { staleTime: 0 };

export function weekCalls(http: Http) {
  const cached = cachedQueries(http);
  return {
    homeQuery: () =>
      queryOptions({
        queryKey: ['week', 'home'],
        queryFn: async ({ signal, client, queryKey }) =>
          withEarlierItems(await http.get('/home', { signal }), client.getQueryData(queryKey)),
        ...ALWAYS_ASK,
        // In memory, a submit can take its attempt off it.
        gcTime: Infinity,
        meta: { keepOffline: true },
      }),
    /** With no period it has one key from day to day, so yesterday's copy opens offline. */
    agendaQuery: (period: AgendaQuery = {}) => ({
      ...cached(['week', 'agenda', period], '/agenda', { query: period }),
      ...ALWAYS_ASK,
    }),
    newsQuery: () => ({ ...cached(['week', 'news'], '/news', {}), ...ALWAYS_ASK }),
    noticesQuery: () => ({ ...cached(['week', 'notices'], '/notices', {}), ...ALWAYS_ASK }),
    studyCountQuery: (timeZone: string) => ({
      ...cached(['week', 'study'], '/study/due', { query: { timeZone } }),
      ...ALWAYS_ASK,
    }),
    searchCourses: (search: string, page: number, signal: AbortSignal) =>
      http.get('/search/courses', { query: { search, page }, signal }),
  };
}
