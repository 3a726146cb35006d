import { assign, setup } from 'xstate';
import type { AdminAction } from '../domain/admin/actions';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, outputOf, promiseEffect } from './effects';

/** Only a reset gives a password. */
export type ActionOutcome = { password: string } | null;

export const adminActionMachine = setup({
  types: {
    /** `action` outlasts its dialog, which still shows it while it closes. */
    context: {} as { action: AdminAction | null; failure: Failure | null; password: string | null },
    events: {} as { type: 'requested'; action: AdminAction } | { type: 'confirmed' | 'closed' },
    tags: {} as 'asking',
  },
  actors: { act: promiseEffect<ActionOutcome, AdminAction | null>() },
  guards: { hasPassword: ({ event }) => outputOf(event) !== null },
  actions: {
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    keepPassword: assign(({ event }) => outputOf(event) as { password: string }),
    forgetOutcome: assign({ failure: null, password: null }),
    reloadLists: actionEffect(),
  },
}).createMachine({
  id: 'adminAction',
  description: 'Confirms and makes a change to an account, a join link or an announcement.',
  meta: { guards: { hasPassword: 'The change gave a new password.' } },
  context: { action: null, failure: null, password: null },
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing is being asked.',
      entry: 'forgetOutcome',
      on: {
        requested: {
          target: 'confirming',
          actions: assign({ action: ({ event }) => event.action }),
        },
      },
    },
    confirming: {
      description: 'A dialog says what will happen, and why the last try failed.',
      tags: 'asking',
      on: { confirmed: 'acting', closed: 'idle' },
    },
    acting: {
      description: 'The change is on its way. The dialog stays, so that its outcome is seen.',
      tags: 'asking',
      entry: 'forgetOutcome',
      exit: 'reloadLists',
      invoke: {
        src: 'act',
        input: ({ context }) => context.action,
        onDone: [
          { guard: 'hasPassword', target: 'showingPassword', actions: 'keepPassword' },
          { target: 'idle' },
        ],
        onError: { target: 'confirming', actions: 'keepFailure' },
      },
    },
    showingPassword: {
      description: 'The new password is shown, this once.',
      on: { closed: 'idle' },
    },
  },
});
