import { assign, sendParent, setup } from 'xstate';
import type { User } from '#contract/users';
import { SESSION_SYNC_MS } from '../domain/constants';
import { failureIn } from '../domain/failure';
import { actionEffect, outputOf, promiseEffect } from './effects';

export const sessionSyncMachine = setup({
  types: {
    context: {} as { isInOutage: boolean },
    events: {} as { type: 'sync.requested' },
  },
  actors: { syncUser: promiseEffect<User>() },
  guards: {
    isSessionOver: ({ event }) => failureIn(event).status === 401,
    isInOutage: ({ context }) => context.isInOutage,
  },
  actions: {
    reportUser: sendParent(({ event }) => ({ type: 'user.synced', user: outputOf(event) })),
    reportEnd: sendParent(({ event }) => ({ type: 'session.ended', failure: failureIn(event) })),
    notifyFailure: actionEffect(),
  },
  delays: { interval: SESSION_SYNC_MS },
}).createMachine({
  id: 'sessionSync',
  description: "Keeps the signed-in student's profile and session fresh.",
  meta: {
    guards: {
      isSessionOver: 'The server says that the session has ended.',
      isInOutage: 'The student has already been told of this outage.',
    },
  },
  context: { isInOutage: false },
  initial: 'waiting',
  states: {
    waiting: {
      description: 'Rests until the next check.',
      after: { interval: 'syncing' },
      on: { 'sync.requested': 'syncing' },
    },
    syncing: {
      description: 'Asks the server for the student as they are now.',
      invoke: {
        src: 'syncUser',
        onDone: { target: 'waiting', actions: [assign({ isInOutage: false }), 'reportUser'] },
        onError: [
          { guard: 'isSessionOver', target: 'waiting', actions: 'reportEnd' },
          { guard: 'isInOutage', target: 'waiting' },
          { target: 'waiting', actions: [assign({ isInOutage: true }), 'notifyFailure'] },
        ],
      },
    },
  },
});
