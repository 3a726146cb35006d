import { passes, rests, type Model } from '../support/model';

export default {
  starts: [{}, { guards: { wasLeftHidden: () => true } }],
  events: [{ type: 'hidden' }, { type: 'shown' }],
  states: { restoring: passes, shown: rests, hidden: rests },
} satisfies Model;
