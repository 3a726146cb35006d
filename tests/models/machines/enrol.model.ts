import {
  all,
  done,
  ended,
  failed,
  refused,
  rests,
  runs,
  tagged,
  unreachable,
  type Model,
} from '../support/model';

export default {
  events: [
    { type: 'sections.failed', failure: refused('not_enrolled') },
    { type: 'sections.failed', failure: unreachable },
    { type: 'guest.asked' },
    { type: 'confirmed', key: 'sesame' },
    { type: 'cancelled' },
    done('enrol'),
    failed('enrol', refused('enrolment_key_needed')),
    failed('enrol', refused('enrolment_closed')),
  ],
  distinguish: ({ keyFailure, isGuest }) => [keyFailure?.code, isGuest],
  states: {
    closed: rests,
    asking: all(
      tagged('dialog'),
      runs(),
      ({ context }) => !JSON.stringify(context).includes('sesame'),
    ),
    enrolling: all(tagged('dialog'), runs('enrol')),
    enrolled: rests,
    cancelled: ended,
  },
} satisfies Model;
