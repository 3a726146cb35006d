import { done, failed, refused, rests, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'progressed', progress: 0.5 },
    done('fetchLecture', 'a file'),
    failed('fetchLecture', unreachable),
    { type: 'retried' },
    { type: 'opened', page: 3, pageCount: 12 },
    { type: 'refused', reason: 'locked' },
    failed('reportView', refused('activity_unavailable')),
    failed('reportView', unreachable),
    { type: 'page.chosen', page: 4 },
    { type: 'page.changed', page: 4 },
    { type: 'zoom.chosen', zoom: 2 },
    { type: 'zoom.changed', zoom: 2 },
    { type: 'search.opened' },
    { type: 'query.changed', query: 'valve' },
    { type: 'matches.changed', matches: { current: 1, total: 2 } },
    { type: 'match.stepped', isBackwards: false },
    { type: 'search.closed' },
  ],
  distinguish: ({ query }) => query,
  states: {
    fetching: runs('fetchLecture'),
    arrived: ({ context, running }) => context.file !== null && running.includes('viewer'),
    'arrived.opening': runs('viewer'),
    'arrived.reading': ({ context }) => context.pageCount > 0,
    'arrived.reading.browsing': ({ context }) => context.pageCount > 0,
    'arrived.reading.searching': ({ running }) => running.includes('viewer'),
    unreadable: (seen) => rests(seen) && seen.context.file !== null,
    // Nothing is left to download of a file that was withdrawn.
    failed: (seen) => rests(seen) && seen.context.file === null,
  },
} satisfies Model;
