import { createEmptyActor } from 'xstate';
import { omar, salma } from '../../support/app/builders';
import { all, done, passes, refused, runs, type Model } from '../support/model';

const newcomer = { token: 'platform token', remember: false };

const signedOut = all(
  runs('watchOtherTabs', 'revocation', 'login'),
  ({ context }) => context.current === null,
);
const signedIn = all(
  runs('watchOtherTabs', 'revocation', 'sessionSync', 'answerSync', 'reviewSync'),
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
    { type: 'account.deleted', userId: salma._id },
    { type: 'attempt.opened', attemptId: 'attempt1', answerSync: createEmptyActor().start() },
    { type: 'sync.requested' },
    { type: 'logOut.requested' },
    { type: 'confirmed' },
    { type: 'cancelled' },
    done('login', { user: salma, remember: true }),
    done('login', { user: newcomer, remember: false }),
  ],
  distinguish: ({ current, saved, submissions }) => [
    current?.token,
    saved.length,
    Object.keys(submissions),
  ],
  states: {
    switching: passes,
    // No submit goes on into the next user's session.
    restoring: all(passes, ({ context }) => Object.keys(context.submissions).length === 0),
    'signedOut.idle': signedOut,
    'signedOut.confirmingDelete': all(signedOut, ({ context }) => context.toDelete === omar),
    needsSetup: all(
      runs('watchOtherTabs', 'revocation', 'setup'),
      ({ context }) => context.current === newcomer,
    ),
    'signedIn.active': signedIn,
    'signedIn.confirmingLogOut': signedIn,
  },
} satisfies Model;
