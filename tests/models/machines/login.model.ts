import { salma } from '../../support/app/builders';
import {
  all,
  done,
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
    {
      type: 'credentials.submitted',
      credentials: { username: 'salma', password: 'sesame' },
      remember: false,
    },
    { type: 'savedUser.picked', user: salma },
    done('authenticate', 'platform token'),
    failed('authenticate', refused('invalid_credentials')),
    done('lookUpSession', salma),
    failed('lookUpSession', refused('profile_missing')),
    failed('lookUpSession', unreachable),
    done('resumeSession', salma),
    failed('resumeSession', refused('session_ended')),
    failed('resumeSession', unreachable),
  ],
  distinguish: ({ user }) => user?.username,
  states: {
    '': ({ context }) => !JSON.stringify(context).includes('sesame'),
    'ready.idle': rests,
    'ready.failed': rests,
    'ready.expired': all(rests, ({ context }) => context.expiredUsername === 'salma'),
    authenticating: all(tagged('busy'), runs('authenticate')),
    lookingUp: all(tagged('busy'), runs('lookUpSession')),
    resuming: all(tagged('busy'), runs('resumeSession')),
    signedIn: ({ output }) => output.user === salma,
    needsSetup: ({ output }) => output.user.token === 'platform token' && !output.user._id,
  },
} satisfies Model;
