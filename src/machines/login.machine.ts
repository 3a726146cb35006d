import { assertEvent, assign, setup } from 'xstate';
import type { Credentials, SignOnProof, User } from '#contract/users';
import { failureIn, type Failure } from '../domain/failure';
import type { SignOnReply, SignOnRequest } from '../domain/sign-on';
import type { Newcomer } from '../domain/users';
import { actionEffect, callbackEffect, outputOf, promiseEffect } from './effects';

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
    isProfileMissing: ({ event }) => failureIn(event).status === 404,
    isExpired: ({ event }) => failureIn(event).status === 401,
  },
  actions: {
    keepToken: assign({ platformToken: ({ event }) => outputOf(event) as string }),
    keepUser: assign({ user: ({ event }) => outputOf(event) as User }),
    offerUsername: assign({ expiredUsername: ({ context }) => context.user?.username }),
    noteFailure: assign({ failure: ({ event }) => failureIn(event) }),
    storeRequest: actionEffect<SignOnRequest>(),
    forgetRequest: actionEffect(),
    notifyFailure: actionEffect(),
    notifyProfileMissing: actionEffect(),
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
        onDone: { target: 'lookingUp', actions: 'keepToken' },
        onError: { target: 'ready.failed', actions: ['noteFailure', 'notifyFailure'] },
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
        onDone: { target: 'lookingUp', actions: 'keepToken' },
        onError: { target: 'ready.awaitingLink', actions: 'noteFailure' },
      },
    },
    lookingUp: {
      description: "The server looks for the student's profile.",
      tags: 'busy',
      invoke: {
        src: 'lookUpSession',
        input: ({ context }) => context.platformToken,
        onDone: { target: 'signedIn', actions: 'keepUser' },
        onError: [
          { guard: 'isProfileMissing', target: 'needsSetup', actions: 'notifyProfileMissing' },
          { target: 'ready.failed', actions: 'notifyFailure' },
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
        onDone: { target: 'signedIn', actions: 'keepUser' },
        onError: [
          {
            guard: 'isExpired',
            target: 'ready.expired',
            actions: ['offerUsername', 'notifyExpired'],
          },
          { target: 'ready.failed', actions: 'notifyFailure' },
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
