import { done, failed, rests, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'requested' },
    { type: 'cancelled' },
    { type: 'progressed', progress: 0.5 },
    done('fetchFile', 'a file'),
    failed('fetchFile', unreachable),
  ],
  distinguish: ({ progress }) => progress,
  states: { idle: rests, downloading: runs('fetchFile') },
} satisfies Model;
