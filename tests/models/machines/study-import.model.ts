import {
  all,
  done,
  failed,
  passes,
  rests,
  runs,
  tagged,
  unreachable,
  type Model,
} from '../support/model';

export default {
  starts: [{}, { guards: { ranLately: () => true } }],
  events: [
    { type: 'requested' },
    done('importSome', { waiting: 1 }),
    done('importSome', { waiting: 0 }),
    failed('importSome', unreachable),
  ],
  states: {
    opening: passes,
    importing: all(tagged('busy'), runs('importSome')),
    // The next step goes on from here, and does not begin again.
    pausing: all(tagged('busy'), ({ context }) => context.begin === undefined),
    upToDate: rests,
    failed: all(rests, ({ context }) => context.failure === unreachable),
  },
} satisfies Model;
