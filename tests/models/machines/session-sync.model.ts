import { salma } from '../../support/app/builders';
import { done, failed, refused, rests, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'sync.requested' },
    done('syncUser', salma),
    failed('syncUser', refused('session_ended')),
    failed('syncUser', unreachable),
  ],
  distinguish: ({ isInOutage }) => isInOutage,
  states: { waiting: rests, syncing: runs('syncUser') },
} satisfies Model;
