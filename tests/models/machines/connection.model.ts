import { done, failed, rests, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'call.dropped' },
    { type: 'network.changed' },
    { type: 'notice.held', notice: { text: 'Could not sync.' } },
    done('reachServer', undefined),
    failed('reachServer', unreachable),
  ],
  states: {
    online: rests,
    checking: runs('reachServer'),
    'offline.waiting': rests,
    'offline.asking': runs('reachServer'),
  },
} satisfies Model;
