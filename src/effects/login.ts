import { fromCallback, fromPromise } from 'xstate';
import { failureIn } from '../domain/failure';
import { ARRIVAL_TOPIC } from '../domain/notice';
import { readSignOnLink, RETURN_FRAGMENT } from '../domain/sign-on';
import { loginMachine } from '../machines/login.machine';
import { language, messages } from '../messages';
import {
  readSignOnRequest,
  removeSignOnRequest,
  writeSignOnRequest,
} from '../storage/sign-on-request';
import { failureNotice, type Tools } from './tools';

/** Takes the link that a protocol handler brought out of the address, and so out of Back. */
function takeReturnedLink(): string {
  const { hash, pathname } = location;
  if (!hash.startsWith(RETURN_FRAGMENT)) return '';
  history.replaceState(history.state, '', pathname);
  return hash;
}

export function provideLogin(tools: Tools) {
  const { api, notify } = tools;
  return loginMachine.provide({
    actors: {
      authenticate: fromPromise(({ input }) => api.authenticate(input)),
      restoreSignOn: fromCallback(({ sendBack }) => {
        const credentials = readSignOnLink(takeReturnedLink());
        const request = readSignOnRequest();
        if (request) sendBack({ type: 'signOn.requested', request });
        if (request && credentials) sendBack({ type: 'signOn.replied', credentials });
      }),
      confirmSignOn: fromPromise(({ input }) => api.signOn(input)),
      lookUpSession: fromPromise(({ input }) => api.lookUpSession(input)),
      resumeSession: fromPromise(({ input }) => api.syncUser(language, input.token)),
    },
    actions: {
      storeRequest: (_, request) => writeSignOnRequest(request),
      forgetRequest: removeSignOnRequest,
      notifyFailure: failureNotice(tools, 'login'),
      notifyProfileMissing: ({ event }) => {
        const text = messages.errors.reason(failureIn(event));
        notify({ type: 'warning', text, topic: ARRIVAL_TOPIC });
      },
      notifyExpired: () => notify({ type: 'warning', text: messages.login.savedExpired }),
    },
  });
}
