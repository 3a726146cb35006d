import { assertEvent, assign, enqueueActions, sendTo, setup } from 'xstate';
import type { User } from '#contract/users';
import type { Failure } from '../domain/failure';
import { hasProfile, refreshUser, withUser, type CurrentUser } from '../domain/users';
import { answerSyncMachine } from './answer-sync.machine';
import { actionEffect, callbackEffect, outputOf } from './effects';
import { loginMachine, type LoginOutcome } from './login.machine';
import { reviewSyncMachine } from './review-sync.machine';
import { revocationMachine } from './revocation.machine';
import { sessionSyncMachine } from './session-sync.machine';
import { setupMachine } from './setup.machine';
import {
  submissionMachine,
  type SubmissionActor,
  type SubmissionInput,
} from './submission.machine';

/** What is kept on the device, and shared by its tabs. */
export interface Users {
  current: CurrentUser;
  saved: User[];
}

export interface SessionInput extends Users {
  /** Tokens given up on an earlier visit, which the server has not heard of. */
  unrevoked?: string[];
}

interface SessionContext extends SessionInput {
  /** Leaving by choice, unlike being signed out, gives up one's place in the app. */
  leftByChoice: boolean;
  toDelete: User | null;
  /** By attempt id. They are kept here because a submit outlives its page. */
  submissions: Record<string, SubmissionActor>;
}

export type SessionEvent =
  | { type: 'users.changedElsewhere'; users: Users }
  | { type: 'setup.finished' | 'user.synced'; user: User }
  | { type: 'savedUser.deleteRequested'; user: User }
  | { type: 'account.deleted'; userId: string }
  | ({ type: 'attempt.opened' } & SubmissionInput)
  | { type: 'session.ended'; failure: Failure }
  | { type: 'sync.requested' | 'logOut.requested' | 'confirmed' | 'cancelled' };

const idOf = (user: CurrentUser) => (hasProfile(user) ? user._id : user?.token);

const student = ({ context }: { context: Users }) => ({ userId: idOf(context.current) ?? '' });

function admit({ saved }: Users, { user, remember }: Omit<LoginOutcome, 'isResumed'>) {
  const save = remember ? withUser : refreshUser;
  return {
    current: user,
    saved: hasProfile(user) ? save(saved, user) : saved,
    leftByChoice: false,
  };
}

const without = (saved: User[], userId?: string) => saved.filter(({ _id }) => _id !== userId);

export const sessionMachine = setup({
  types: {
    input: {} as SessionInput,
    context: {} as SessionContext,
    events: {} as SessionEvent,
    children: {} as {
      revocation: 'revocation';
      login: 'login';
      setup: 'setup';
      sessionSync: 'sessionSync';
      answerSync: 'answerSync';
      reviewSync: 'reviewSync';
    },
  },
  actors: {
    revocation: revocationMachine,
    login: loginMachine,
    setup: setupMachine,
    sessionSync: sessionSyncMachine,
    answerSync: answerSyncMachine,
    reviewSync: reviewSyncMachine,
    submission: submissionMachine,
    watchOtherTabs: callbackEffect(),
  },
  guards: {
    hasProfile: ({ context }) => hasProfile(context.current),
    isNewcomer: ({ context }) => context.current !== null,
    isSameUser({ context, event }) {
      assertEvent(event, ['users.changedElsewhere', 'user.synced']);
      return idOf('user' in event ? event.user : event.users.current) === idOf(context.current);
    },
  },
  actions: {
    admitLogin: assign(({ context, event }) => admit(context, outputOf(event) as LoginOutcome)),
    admitProfile: assign(({ context, event }) => {
      assertEvent(event, ['setup.finished', 'user.synced']);
      const remember = !hasProfile(context.current) && context.current?.remember === true;
      return admit(context, { user: event.user, remember });
    }),
    adoptUsers: assign(({ event }) => {
      assertEvent(event, 'users.changedElsewhere');
      return event.users;
    }),
    pickToDelete: assign(({ event }) => {
      assertEvent(event, 'savedUser.deleteRequested');
      return { toDelete: event.user };
    }),
    forgetCurrent: assign({ current: null }),
    logOut: assign({ current: null, leftByChoice: true }),
    forgetSaved: assign({ saved: ({ context }) => without(context.saved, context.toDelete?._id) }),
    forgetAccount: assign(({ context, event }) => {
      assertEvent(event, 'account.deleted');
      return { current: null, saved: without(context.saved, event.userId) };
    }),
    revoke: enqueueActions(({ enqueue }, token: string | undefined) => {
      if (token) enqueue.sendTo('revocation', { type: 'token.dropped', token });
    }),
    requestSync: sendTo('sessionSync', { type: 'sync.requested' }),
    ensureSubmission: assign(({ context: { submissions }, event, spawn }) => {
      assertEvent(event, 'attempt.opened');
      const { attemptId, answerSync } = event;
      const submission =
        submissions[attemptId] ?? spawn('submission', { input: { attemptId, answerSync } });
      return { submissions: { ...submissions, [attemptId]: submission } };
    }),
    // The next user must not be told of this one's submit.
    stopSubmissions: enqueueActions(({ context, enqueue }) => {
      for (const submission of Object.values(context.submissions)) enqueue.stopChild(submission);
      enqueue.assign({ submissions: {} });
    }),
    logWrongUser({ event }) {
      assertEvent(event, 'user.synced');
      console.error(`Cannot sync user ${event.user._id}, who is not the current user.`);
    },
    storeUsers: actionEffect(),
    eraseAccount: actionEffect(),
    emptyCaches: actionEffect(),
    welcome: actionEffect(),
    notifyEnded: actionEffect(),
  },
}).createMachine({
  id: 'session',
  description: 'Who is signed in on this device.',
  meta: {
    guards: {
      hasProfile: 'The current user has finished setup.',
      isNewcomer: 'Someone has signed in to the platform, but has no profile yet.',
      isSameUser: 'The news is of the user who is signed in here.',
    },
  },
  context: ({ input }) => ({ ...input, leftByChoice: false, toDelete: null, submissions: {} }),
  invoke: [
    { src: 'watchOtherTabs' },
    { id: 'revocation', src: 'revocation', input: ({ context }) => context.unrevoked ?? [] },
  ],
  on: {
    'users.changedElsewhere': [
      { guard: 'isSameUser', actions: 'adoptUsers' },
      { target: '.restoring', actions: ['adoptUsers', 'emptyCaches'] },
    ],
    'account.deleted': { target: '.switching', actions: ['forgetAccount', 'eraseAccount'] },
  },
  initial: 'restoring',
  states: {
    switching: {
      description: 'Stores a change of user, who starts with empty caches.',
      entry: ['storeUsers', 'emptyCaches'],
      always: 'restoring',
    },
    restoring: {
      description: 'Decides where the current user belongs.',
      always: [
        { guard: 'hasProfile', target: 'signedIn' },
        { guard: 'isNewcomer', target: 'needsSetup' },
        { target: 'signedOut' },
      ],
    },

    signedOut: {
      description: 'Nobody is signed in.',
      invoke: {
        id: 'login',
        src: 'login',
        onDone: {
          target: 'switching',
          actions: [
            {
              type: 'revoke',
              params: ({ context, event }) => replacedToken(context, event.output),
            },
            'admitLogin',
            'welcome',
          ],
        },
      },
      initial: 'idle',
      states: {
        idle: {
          description: 'The login page shows.',
          on: {
            'savedUser.deleteRequested': { target: 'confirmingDelete', actions: 'pickToDelete' },
          },
        },
        confirmingDelete: {
          description: 'Asks whether to take a saved user off this device.',
          on: {
            cancelled: 'idle',
            confirmed: {
              target: 'idle',
              actions: [
                { type: 'revoke', params: ({ context }) => context.toDelete?.token },
                'forgetSaved',
                'storeUsers',
              ],
            },
          },
        },
      },
    },

    needsSetup: {
      description: 'A new student fills in their profile.',
      invoke: { id: 'setup', src: 'setup' },
      on: {
        'setup.finished': { target: 'switching', actions: ['admitProfile', 'welcome'] },
        'logOut.requested': { target: 'switching', actions: 'forgetCurrent' },
        'session.ended': { target: 'switching', actions: ['notifyEnded', 'forgetCurrent'] },
      },
    },

    signedIn: {
      description: "The student's queues and submissions run, whichever page is open.",
      invoke: [
        { id: 'sessionSync', src: 'sessionSync' },
        { id: 'answerSync', src: 'answerSync', input: student },
        { id: 'reviewSync', src: 'reviewSync', input: student },
      ],
      exit: 'stopSubmissions',
      on: {
        'attempt.opened': { actions: 'ensureSubmission' },
        'sync.requested': { actions: 'requestSync' },
        'user.synced': [
          { guard: 'isSameUser', actions: ['admitProfile', 'storeUsers'] },
          { actions: 'logWrongUser' },
        ],
        'session.ended': { target: 'switching', actions: ['notifyEnded', 'forgetCurrent'] },
      },
      initial: 'active',
      states: {
        active: {
          description: 'The student is using the app.',
          on: { 'logOut.requested': 'confirmingLogOut' },
        },
        confirmingLogOut: {
          description: 'Asks whether to log out, and warns of unsent answers.',
          on: {
            cancelled: 'active',
            confirmed: {
              target: '#session.switching',
              actions: [
                { type: 'revoke', params: ({ context }) => unsavedToken(context) },
                'logOut',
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

/** Any sign-in but a tap on their tile opens a new session, which takes the tile's place. */
function replacedToken({ saved }: Users, { user, isResumed }: LoginOutcome): string | undefined {
  return isResumed ? undefined : saved.find(({ _id }) => _id === idOf(user))?.token;
}
