import { assign, sendTo, setup } from 'xstate';
import type { User } from '#contract/users';
import type { Failure } from '../domain/failure';
import { hasProfile, refreshUser, withUser, type CurrentUser } from '../domain/users';
import { answerSyncMachine } from './answer-sync.machine';
import { actionEffect, callbackEffect } from './effects';
import { loginMachine, type LoginOutcome } from './login.machine';
import { sessionSyncMachine } from './session-sync.machine';
import { setupMachine } from './setup.machine';

/** What is kept on the device, and shared by its tabs. */
export interface Users {
  current: CurrentUser;
  saved: User[];
}

interface SessionContext extends Users {
  /** Leaving by choice, unlike being signed out, gives up one's place in the app. */
  leftByChoice: boolean;
  toDelete: User | null;
}

export type SessionEvent =
  | { type: 'users.changedElsewhere'; users: Users }
  | { type: 'setup.finished' | 'user.synced'; user: User }
  | { type: 'savedUser.deleteRequested'; user: User }
  | { type: 'session.ended'; failure: Failure }
  | { type: 'sync.requested' | 'logOut.requested' | 'confirmed' | 'cancelled' };

const idOf = (user: CurrentUser) => (hasProfile(user) ? user._id : user?.token);

export const sessionMachine = setup({
  types: {
    input: {} as Users,
    context: {} as SessionContext,
    events: {} as SessionEvent,
    children: {} as {
      login: 'login';
      setup: 'setup';
      sessionSync: 'sessionSync';
      answerSync: 'answerSync';
    },
  },
  actors: {
    login: loginMachine,
    setup: setupMachine,
    sessionSync: sessionSyncMachine,
    answerSync: answerSyncMachine,
    watchOtherTabs: callbackEffect(),
  },
  guards: {
    hasProfile: ({ context }) => hasProfile(context.current),
    isNewcomer: ({ context }) => context.current !== null,
    isCurrent: ({ context }, user: CurrentUser) => idOf(user) === idOf(context.current),
  },
  actions: {
    admit: assign(({ context }, { user, remember }: LoginOutcome) => {
      const save = remember ? withUser : refreshUser;
      const saved = hasProfile(user) ? save(context.saved, user) : context.saved;
      return { current: user, saved, leftByChoice: false };
    }),
    adopt: assign((_, users: Users) => users),
    forgetCurrent: assign({ current: null }),
    forgetSaved: assign({
      saved: ({ context }) => context.saved.filter(({ _id }) => _id !== context.toDelete?._id),
    }),
    logWrongUser: (_, user: User) => {
      console.error(`Cannot sync user ${user._id}, who is not the current user.`);
    },
    storeUsers: actionEffect<Users>(),
    revoke: actionEffect<string | undefined>(),
    emptyCaches: actionEffect(),
    welcome: actionEffect<CurrentUser>(),
    notifyEnded: actionEffect<Failure>(),
  },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({ ...input, leftByChoice: false, toDelete: null }),
  invoke: { src: 'watchOtherTabs' },
  initial: 'restoring',
  on: {
    'users.changedElsewhere': [
      {
        guard: { type: 'isCurrent', params: ({ event }) => event.users.current },
        actions: { type: 'adopt', params: ({ event }) => event.users },
      },
      {
        target: '.restoring',
        actions: [{ type: 'adopt', params: ({ event }) => event.users }, 'emptyCaches'],
      },
    ],
  },
  states: {
    /** Every change of user passes through here, to be stored and to start with empty caches. */
    switching: {
      entry: [{ type: 'storeUsers', params: ({ context }) => context }, 'emptyCaches'],
      always: 'restoring',
    },
    restoring: {
      always: [
        { guard: 'hasProfile', target: 'signedIn' },
        { guard: 'isNewcomer', target: 'needsSetup' },
        { target: 'signedOut' },
      ],
    },

    signedOut: {
      invoke: {
        id: 'login',
        src: 'login',
        onDone: {
          target: 'switching',
          actions: [
            { type: 'admit', params: ({ event }) => event.output },
            { type: 'welcome', params: ({ event }) => event.output.user },
          ],
        },
      },
      initial: 'idle',
      states: {
        idle: {
          on: {
            'savedUser.deleteRequested': {
              target: 'confirmingDelete',
              actions: assign({ toDelete: ({ event }) => event.user }),
            },
          },
        },
        confirmingDelete: {
          on: {
            cancelled: 'idle',
            confirmed: {
              target: 'idle',
              actions: [
                { type: 'revoke', params: ({ context }) => context.toDelete?.token },
                'forgetSaved',
                { type: 'storeUsers', params: ({ context }) => context },
              ],
            },
          },
        },
      },
    },

    needsSetup: {
      invoke: { id: 'setup', src: 'setup' },
      on: {
        'setup.finished': {
          target: 'switching',
          actions: [
            {
              type: 'admit',
              params: ({ context: { current }, event }) => ({
                user: event.user,
                remember: !hasProfile(current) && current?.remember === true,
              }),
            },
            { type: 'welcome', params: ({ event }) => event.user },
          ],
        },
        'logOut.requested': { target: 'switching', actions: 'forgetCurrent' },
        'session.ended': {
          target: 'switching',
          actions: [{ type: 'notifyEnded', params: ({ event }) => event.failure }, 'forgetCurrent'],
        },
      },
    },

    signedIn: {
      invoke: [
        { id: 'sessionSync', src: 'sessionSync' },
        {
          id: 'answerSync',
          src: 'answerSync',
          input: ({ context }) => ({ userId: idOf(context.current) ?? '' }),
        },
      ],
      on: {
        'sync.requested': { actions: sendTo('sessionSync', { type: 'sync.requested' }) },
        'user.synced': [
          {
            guard: { type: 'isCurrent', params: ({ event }) => event.user },
            actions: [
              { type: 'admit', params: ({ event }) => ({ user: event.user, remember: false }) },
              { type: 'storeUsers', params: ({ context }) => context },
            ],
          },
          { actions: { type: 'logWrongUser', params: ({ event }) => event.user } },
        ],
        'session.ended': {
          target: 'switching',
          actions: [{ type: 'notifyEnded', params: ({ event }) => event.failure }, 'forgetCurrent'],
        },
      },
      initial: 'active',
      states: {
        active: { on: { 'logOut.requested': 'confirmingLogOut' } },
        confirmingLogOut: {
          on: {
            cancelled: 'active',
            confirmed: {
              target: '#session.switching',
              actions: [
                { type: 'revoke', params: ({ context }) => unsavedToken(context) },
                'forgetCurrent',
                assign({ leftByChoice: true }),
              ],
            },
          },
        },
      },
    },
  },
});

/** A saved user's session outlives log-out, so that one tap signs them in again. */
function unsavedToken({ current, saved }: Users): string | undefined {
  return saved.some(({ _id }) => _id === idOf(current)) ? undefined : current?.token;
}
