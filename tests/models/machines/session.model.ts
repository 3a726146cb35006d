import { omar, salma } from '../../support/app/builders';
import { all, done, passes, refused, runs, type Model } from '../support/model';

const newcomer = { token: 'platform token', remember: false };

const signedOut = all(runs('watchOtherTabs', 'login'), ({ context }) => context.current === null);
const signedIn = all(
  runs('watchOtherTabs', 'sessionSync', 'answerSync'),
  ({ context }) => context.current === salma,
);

export default {
  starts: [null, newcomer, salma].map((current) => ({ input: { current, saved: [omar] } })),
  events: [
    { type: 'users.changedElsewhere', users: { current: salma, saved: [] } },
    { type: 'users.changedElsewhere', users: { current: null, saved: [] } },
    { type: 'savedUser.deleteRequested', user: omar },
    { type: 'setup.finished', user: salma },
    { type: 'user.synced', user: salma },
    { type: 'user.synced', user: omar },
    { type: 'session.ended', failure: refused('session_ended') },
    { type: 'sync.requested' },
    { type: 'logOut.requested' },
    { type: 'confirmed' },
    { type: 'cancelled' },
    done('login', { user: salma, remember: true }),
    done('login', { user: newcomer, remember: false }),
  ],
  distinguish: ({ current, saved }) => [current?.token, saved.length],
  states: {
    switching: passes,
    restoring: passes,
    'signedOut.idle': signedOut,
    'signedOut.confirmingDelete': all(signedOut, ({ context }) => context.toDelete === omar),
    needsSetup: all(runs('watchOtherTabs', 'setup'), ({ context }) => context.current === newcomer),
    'signedIn.active': signedIn,
    'signedIn.confirmingLogOut': signedIn,
  },
} satisfies Model;
