import { assertEvent, assign, setup } from 'xstate';
import type { Credentials, SignOnProof, User } from '#contract/users';
import { failureOf, type Failure } from '../domain/failure';
import type { SignOnReply, SignOnRequest } from '../domain/sign-on';
import type { Newcomer } from '../domain/users';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

export interface LoginOutcome {
  user: User | Newcomer;
  remember: boolean;
  /** It goes on with a saved user's session. */
  isResumed: boolean;
}

/** Neither a password nor a sign-on link is in here: each goes from its event straight to the call. */
interface LoginContext {
  remember: boolean;
  platformToken: string;
  /** The saved user being tried, then whoever signed in. */
  user: User | null;
  /** A saved user whose token has run out, for the form to fill in. */
  expiredUsername?: string;
  /** What the faculty's page is being asked with. */
  passport?: string;
  /** Of the last password or sign-on link. */
  failure?: Failure;
}

export const loginMachine = setup({
  types: {
    context: {} as LoginContext,
    events: {} as
      | { type: 'credentials.submitted'; credentials: Credentials; remember: boolean }
      | { type: 'savedUser.picked'; user: User }
      | { type: 'signOn.requested'; request: SignOnRequest }
      | { type: 'signOn.replied'; credentials: SignOnReply }
      | { type: 'signOn.cancelled' },
    output: {} as LoginOutcome,
    tags: {} as 'busy',
  },
  actors: {
    authenticate: promiseEffect<string, Credentials>(),
    restoreSignOn: callbackEffect(),
    confirmSignOn: promiseEffect<string, SignOnProof>(),
    lookUpSession: promiseEffect<User, string>(),
    resumeSession: promiseEffect<User, User>(),
  },
  guards: {
    isRequested: ({ context }) => context.passport !== undefined,
    isProfileMissing: (_, failure: Failure) => failure.status === 404,
    isExpired: (_, failure: Failure) => failure.status === 401,
  },
  actions: {
    keepUser: assign({ user: (_, user: User) => user }),
    offerUsername: assign({ expiredUsername: ({ context }) => context.user?.username }),
    noteFailure: assign({ failure: (_, failure: Failure) => failure }),
    storeRequest: actionEffect<SignOnRequest>(),
    forgetRequest: actionEffect(),
    notifyFailure: actionEffect<Failure>(),
    notifyProfileMissing: actionEffect<Failure>(),
    notifyExpired: actionEffect(),
  },
}).createMachine({
  id: 'login',
  description: "Signs a student in, by password, on their faculty's page or as a saved user.",
  meta: {
    guards: {
      isRequested: 'This device asked for a sign-on.',
      isProfileMissing: 'The student has no Rounds profile yet.',
      isExpired: "The saved user's session has ended.",
    },
  },
  context: { remember: false, platformToken: '', user: null },
  initial: 'ready',
  invoke: { src: 'restoreSignOn' },
  states: {
    ready: {
      description: 'The form waits for the student.',
      initial: 'idle',
      states: {
        idle: { description: 'Nothing has been tried.' },
        failed: { description: 'The last try failed.' },
        expired: { description: 'A saved user must sign in again.' },
        awaitingLink: {
          description: "The student signs in on the faculty's page, and brings back its link.",
        },
      },
      on: {
        'signOn.replied': { guard: 'isRequested', target: 'confirming' },
        'signOn.cancelled': {
          guard: 'isRequested',
          target: '.idle',
          actions: ['forgetRequest', assign({ passport: undefined, failure: undefined })],
        },
        'signOn.requested': {
          target: '.awaitingLink',
          actions: [
            assign(({ event }) => ({ ...event.request, user: null, failure: undefined })),
            { type: 'storeRequest', params: ({ event }) => event.request },
          ],
        },
        'credentials.submitted': {
          target: 'authenticating',
          actions: assign(({ event }) => ({ remember: event.remember, user: null })),
        },
        'savedUser.picked': {
          target: 'resuming',
          actions: assign(({ event }) => ({ remember: true, platformToken: '', user: event.user })),
        },
      },
    },
    authenticating: {
      description: 'The platform checks the password.',
      tags: 'busy',
      invoke: {
        src: 'authenticate',
        input: ({ event }) => {
          assertEvent(event, 'credentials.submitted');
          return event.credentials;
        },
        onDone: {
          target: 'lookingUp',
          actions: assign({ platformToken: ({ event }) => event.output }),
        },
        onError: {
          target: 'ready.failed',
          actions: [
            { type: 'noteFailure', params: failureOf },
            { type: 'notifyFailure', params: failureOf },
          ],
        },
      },
    },
    confirming: {
      description: 'The platform confirms the link.',
      tags: 'busy',
      entry: assign({ user: null, failure: undefined }),
      invoke: {
        src: 'confirmSignOn',
        input: ({ context: { passport = '' }, event }) => {
          assertEvent(event, 'signOn.replied');
          return { ...event.credentials, passport };
        },
        onDone: {
          target: 'lookingUp',
          actions: assign({ platformToken: ({ event }) => event.output }),
        },
        onError: {
          target: 'ready.awaitingLink',
          actions: { type: 'noteFailure', params: failureOf },
        },
      },
    },
    lookingUp: {
      description: "The server looks for the student's profile.",
      tags: 'busy',
      invoke: {
        src: 'lookUpSession',
        input: ({ context }) => context.platformToken,
        onDone: {
          target: 'signedIn',
          actions: { type: 'keepUser', params: ({ event }) => event.output },
        },
        onError: [
          {
            guard: { type: 'isProfileMissing', params: failureOf },
            target: 'needsSetup',
            actions: { type: 'notifyProfileMissing', params: failureOf },
          },
          { target: 'ready.failed', actions: { type: 'notifyFailure', params: failureOf } },
        ],
      },
    },
    resuming: {
      description: "The server checks the saved user's session.",
      tags: 'busy',
      invoke: {
        src: 'resumeSession',
        input: ({ event }) => {
          assertEvent(event, 'savedUser.picked');
          return event.user;
        },
        onDone: {
          target: 'signedIn',
          actions: { type: 'keepUser', params: ({ event }) => event.output },
        },
        onError: [
          {
            guard: { type: 'isExpired', params: failureOf },
            target: 'ready.expired',
            actions: ['offerUsername', 'notifyExpired'],
          },
          { target: 'ready.failed', actions: { type: 'notifyFailure', params: failureOf } },
        ],
      },
    },
    signedIn: { description: 'The student is in.', type: 'final', entry: 'forgetRequest' },
    needsSetup: {
      description: 'A newcomer goes on to make a profile.',
      type: 'final',
      entry: 'forgetRequest',
    },
  },
  output: ({ context: { user, platformToken, remember } }) => ({
    user: user ?? { token: platformToken, remember },
    remember,
    isResumed: platformToken === '',
  }),
});
