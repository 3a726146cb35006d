import { assertEvent, fromCallback, fromPromise } from 'xstate';
import { LOGIN_TOAST_MS } from '../domain/constants';
import { failureIn } from '../domain/failure';
import { ARRIVAL_TOPIC } from '../domain/notice';
import { countWaiting } from '../domain/outbox';
import { hasProfile } from '../domain/users';
import { revocationMachine } from '../machines/revocation.machine';
import { sessionSyncMachine } from '../machines/session-sync.machine';
import { sessionMachine } from '../machines/session.machine';
import { language, messages } from '../messages';
import { firstName } from '../messages/names';
import { listen } from './listen';
import { forgetConfirmedAnnotations } from '../storage/annotation-keys';
import { removeStored, storedKeys } from '../storage/device';
import { removeFirstScreen, removeLeftView } from '../storage/left-view';
import { claimPositions } from '../storage/page-state';
import { removeSetup } from '../storage/setup-draft';
import { readUnrevoked, writeUnrevoked } from '../storage/unrevoked';
import { readUnsent } from '../storage/unsent-answers';
import { readUsers, USER_STATE, writeUsers } from '../storage/user-state';
import { provideAnswerSync } from './answer-sync';
import { provideLogin } from './login';
import { provideSetup } from './setup';
import { provideReviewSync } from './study/review-sync';
import { provideSubmission } from './submit';
import { backgroundFailureNotice, type Tools } from './tools';

export function provideSession(tools: Tools, onSignedIn: () => void) {
  const { api, queryClient, notify } = tools;

  return sessionMachine.provide({
    actors: {
      login: provideLogin(tools),
      setup: provideSetup(tools),
      revocation: provideRevocation(tools),
      sessionSync: sessionSyncMachine.provide({
        actors: { syncUser: fromPromise(() => api.syncUser(language)) },
        actions: { notifyFailure: backgroundFailureNotice(tools, 'sessionSync') },
      }),
      answerSync: provideAnswerSync(tools),
      reviewSync: provideReviewSync(tools),
      submission: provideSubmission(tools),
      watchOtherTabs: fromCallback(({ sendBack }) =>
        listen('storage', ({ key }) => {
          // No key means that all storage was cleared.
          if (key !== USER_STATE && key !== null) return;
          sendBack({ type: 'users.changedElsewhere', users: readUsers() });
        }),
      ),
    },
    actions: {
      storeUsers: ({ context }) => writeUsers(context),
      eraseAccount({ event }) {
        assertEvent(event, 'account.deleted');
        for (const key of storedKeys()) if (key.split(':')[1] === event.userId) removeStored(key);
      },
      emptyCaches() {
        tools.deviceCache.clear();
        forgetConfirmedAnnotations();
        removeLeftView();
        removeFirstScreen();
        const [config] = api.configQuery().queryKey;
        queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== config });
      },
      welcome({ context: { current: user } }) {
        if (!hasProfile(user)) return;
        claimPositions(user._id);
        removeSetup(user._id);
        onSignedIn();
        const text = messages.login.welcome(firstName(user));
        notify({ type: 'success', text, duration: LOGIN_TOAST_MS, topic: ARRIVAL_TOPIC });
      },
      notifyEnded({ context: { current }, event }) {
        notify({ type: 'error', text: messages.errors.sessionSync(failureIn(event)) });
        const count = hasProfile(current) ? countWaiting(readUnsent(current._id)) : 0;
        if (count > 0) notify({ type: 'warning', text: messages.logOut.unsent(count) });
      },
    },
  });
}

function provideRevocation({ api }: Tools) {
  return revocationMachine.provide({
    actors: {
      revoke: fromPromise(({ input }) => api.revokeSession(input)),
      watchNetwork: fromCallback(({ sendBack }) =>
        listen('online', () => sendBack({ type: 'network.back' })),
      ),
    },
    actions: {
      keep: (_, token) => writeUnrevoked([...readUnrevoked(), token]),
      forget: (_, token) => writeUnrevoked(readUnrevoked().filter((other) => other !== token)),
    },
  });
}
