import {
  all,
  done,
  ended,
  failed,
  refused,
  rests,
  runs,
  tagged,
  type Model,
} from '../support/model';

export default {
  events: [
    { type: 'start.requested', mode: 'new', needsConfirming: true },
    { type: 'start.requested', mode: 'mistakes', needsConfirming: false },
    { type: 'confirmed', password: 'sesame' },
    { type: 'cancelled' },
    done('startAttempt', 'attempt1'),
    failed('startAttempt', refused('quiz_password_wrong')),
    failed('startAttempt', refused('start_refused')),
  ],
  distinguish: ({ mode, failure }) => [mode, failure?.code],
  states: {
    '': ({ context }) => !JSON.stringify(context).includes('sesame'),
    idle: rests,
    confirming: rests,
    starting: all(tagged('busy'), runs('startAttempt')),
    started: all(tagged('busy'), ended),
  },
} satisfies Model;
