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
  transitions: {
    'waiting: sync.requested': 'syncing',
    'waiting: after interval': 'syncing',
    'syncing: syncUser done': 'waiting / send user.synced',
    'syncing: syncUser failed [isSessionOver]': 'waiting / send session.ended',
    'syncing: syncUser failed [isInOutage]': 'waiting',
    'syncing: syncUser failed [else]': 'waiting / notifyFailure',
  },
} satisfies Model;
