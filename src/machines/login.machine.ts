import { assertEvent, assign, setup } from 'xstate';
import type { Credentials, User } from '#contract/users';
import { failureOf, type Failure } from '../domain/failure';
import type { Newcomer } from '../domain/users';
import { actionEffect, promiseEffect } from './effects';

export interface LoginOutcome {
  user: User | Newcomer;
  remember: boolean;
  /** It goes on with a saved user's session. */
  isResumed: boolean;
}

/** The password is never in here: it goes from its event straight to the call. */
interface LoginContext {
  remember: boolean;
  platformToken: string;
  /** The saved user being tried, then whoever signed in. */
  user: User | null;
  /** A saved user whose token has run out, for the form to fill in. */
  expiredUsername?: string;
}

export const loginMachine = setup({
  types: {
    context: {} as LoginContext,
    events: {} as
      | { type: 'credentials.submitted'; credentials: Credentials; remember: boolean }
      | { type: 'savedUser.picked'; user: User },
    output: {} as LoginOutcome,
    tags: {} as 'busy',
  },
  actors: {
    authenticate: promiseEffect<string, Credentials>(),
    lookUpSession: promiseEffect<User, string>(),
    resumeSession: promiseEffect<User, User>(),
  },
  guards: {
    isProfileMissing: (_, failure: Failure) => failure.status === 404,
    isExpired: (_, failure: Failure) => failure.status === 401,
  },
  actions: {
    keepUser: assign({ user: (_, user: User) => user }),
    offerUsername: assign({ expiredUsername: ({ context }) => context.user?.username }),
    notifyFailure: actionEffect<Failure>(),
    notifyProfileMissing: actionEffect<Failure>(),
    notifyExpired: actionEffect(),
  },
}).createMachine({
  id: 'login',
  description: 'Signs a student in, by password or as a saved user.',
  meta: {
    guards: {
      isProfileMissing: 'The student has no Rounds profile yet.',
      isExpired: "The saved user's session has ended.",
    },
  },
  context: { remember: false, platformToken: '', user: null },
  initial: 'ready',
  states: {
    ready: {
      description: 'The form waits for the student.',
      initial: 'idle',
      states: {
        idle: { description: 'Nothing has been tried.' },
        failed: { description: 'The last try failed.' },
        expired: { description: 'A saved user must type their password.' },
      },
      on: {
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
        onError: { target: 'ready.failed', actions: { type: 'notifyFailure', params: failureOf } },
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
    signedIn: { description: 'The student is in.', type: 'final' },
    needsSetup: { description: 'A newcomer goes on to make a profile.', type: 'final' },
  },
  output: ({ context: { user, platformToken, remember } }) => ({
    user: user ?? { token: platformToken, remember },
    remember,
    isResumed: platformToken === '',
  }),
});
