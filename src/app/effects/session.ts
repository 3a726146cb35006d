import { fromCallback, fromPromise } from 'xstate';
import { LOGIN_TOAST_MS } from '../../domain/constants';
import { countWaiting } from '../../domain/outbox';
import { hasProfile } from '../../domain/users';
import { loginMachine } from '../../machines/login.machine';
import { sessionSyncMachine } from '../../machines/session-sync.machine';
import { sessionMachine } from '../../machines/session.machine';
import { setupMachine } from '../../machines/setup.machine';
import { telegramLinkMachine } from '../../machines/telegram-link.machine';
import { messages } from '../../messages';
import { firstName } from '../../messages/names';
import { listen } from '../listen';
import { readUnsent } from '../storage/unsent-answers';
import { readUsers, USER_STATE, writeUsers } from '../storage/user-state';
import { provideAnswerSync } from './answer-sync';
import { failureNotice, type Tools } from './tools';

export function provideSession(tools: Tools, onSignedIn: () => void) {
  const { api, queryClient, notify } = tools;
  return sessionMachine.provide({
    actors: {
      login: provideLogin(tools),
      setup: setupMachine.provide({
        actors: {
          telegramLink: provideTelegramLink(tools),
          createUser: fromPromise(({ input }) => api.createUser(input)),
        },
        actions: { notifyFailure: failureNotice(tools, 'reason') },
      }),
      sessionSync: sessionSyncMachine.provide({
        actors: { syncUser: fromPromise(() => api.syncUser()) },
        actions: { notifyFailure: failureNotice(tools, 'sessionSync') },
      }),
      answerSync: provideAnswerSync(tools),
      watchOtherTabs: fromCallback(({ sendBack }) =>
        listen('storage', ({ key }) => {
          // No key means that all storage was cleared.
          if (key !== USER_STATE && key !== null) return;
          sendBack({ type: 'users.changedElsewhere', users: readUsers() });
        }),
      ),
    },
    actions: {
      storeUsers: (_, users) => writeUsers(users),
      revoke(_, token) {
        // Offline, the token is still forgotten here, and runs out by itself.
        if (token) api.revokeSession(token).catch(() => undefined);
      },
      emptyCaches() {
        tools.copies.clear();
        const [config] = api.configQuery().queryKey;
        queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== config });
      },
      welcome(_, user) {
        if (!hasProfile(user)) return;
        onSignedIn();
        const text = messages.login.welcome(firstName(user));
        notify({ type: 'success', text, duration: LOGIN_TOAST_MS });
      },
      notifyEnded({ context: { current } }, failure) {
        notify({ type: 'error', text: messages.errors.sessionSync(failure) });
        const count = hasProfile(current) ? countWaiting(readUnsent(current._id)) : 0;
        if (count > 0) notify({ type: 'warning', text: messages.logOut.unsent(count) });
      },
    },
  });
}

function provideLogin(tools: Tools) {
  const { api, notify } = tools;
  return loginMachine.provide({
    actors: {
      authenticate: fromPromise(({ input }) => api.authenticate(input)),
      lookUpSession: fromPromise(({ input }) => api.lookUpSession(input)),
      resumeSession: fromPromise(({ input }) => api.syncUser(input.token)),
    },
    actions: {
      notifyFailure: failureNotice(tools, 'login'),
      notifyProfileMissing: (_, failure) =>
        notify({ type: 'warning', text: messages.errors.reason(failure) }),
      notifyExpired: () => notify({ type: 'warning', text: messages.login.savedExpired }),
    },
  });
}

export function provideTelegramLink(tools: Tools) {
  return telegramLinkMachine.provide({
    actors: { linkTelegram: fromPromise(({ input }) => tools.api.linkTelegram(input)) },
    actions: { notifyFailure: failureNotice(tools, 'reason') },
  });
}
