import { passes, rests, type Model } from '../support/model';

export default {
  starts: [{}, { guards: { wasLeftHidden: () => true } }],
  events: [{ type: 'hidden' }, { type: 'shown' }],
  states: { restoring: passes, shown: rests, hidden: rests },
  transitions: {
    'restoring: always [wasLeftHidden]': 'hidden / store',
    'restoring: always [else]': 'shown / store',
    'shown: hidden': 'hidden / store',
    'hidden: shown': 'shown / store',
  },
} satisfies Model;
