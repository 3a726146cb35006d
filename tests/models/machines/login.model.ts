import { salma } from '../../support/app/builders';
import {
  all,
  done,
  failed,
  refused,
  runs,
  tagged,
  unreachable,
  type Model,
} from '../support/model';

const RESTORE = 'restoreSignOn';
const rests = all(runs(RESTORE), tagged());

export default {
  events: [
    {
      type: 'credentials.submitted',
      credentials: { username: 'salma', password: 'sesame' },
      remember: false,
    },
    { type: 'savedUser.picked', user: salma },
    { type: 'signOn.requested', request: { passport: 'random', remember: true } },
    { type: 'signOn.replied', credentials: { checksum: 'sum', token: 'sesame' } },
    { type: 'signOn.cancelled' },
    done('confirmSignOn', 'platform token'),
    failed('confirmSignOn', refused('sign_on_mismatch')),
    done('authenticate', 'platform token'),
    failed('authenticate', refused('invalid_credentials')),
    done('lookUpSession', salma),
    failed('lookUpSession', refused('profile_missing')),
    failed('lookUpSession', unreachable),
    done('resumeSession', salma),
    failed('resumeSession', refused('session_ended')),
    failed('resumeSession', unreachable),
  ],
  distinguish: ({ user, passport }) => [user?.username, passport].join(),
  states: {
    '': ({ context }) => !JSON.stringify(context).includes('sesame'),
    'ready.idle': rests,
    'ready.failed': rests,
    'ready.expired': all(rests, ({ context }) => context.expiredUsername === 'salma'),
    'ready.awaitingLink': ({ context }) => context.passport === 'random',
    confirming: all(tagged('busy'), runs(RESTORE, 'confirmSignOn')),
    authenticating: all(tagged('busy'), runs(RESTORE, 'authenticate')),
    lookingUp: all(tagged('busy'), runs(RESTORE, 'lookUpSession')),
    resuming: all(tagged('busy'), runs(RESTORE, 'resumeSession')),
    signedIn: ({ output }) => output.user === salma,
    needsSetup: ({ output }) => output.user.token === 'platform token' && !output.user._id,
  },
} satisfies Model;
