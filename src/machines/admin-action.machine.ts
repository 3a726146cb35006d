import { assign, setup } from 'xstate';
import type { AdminAction } from '../domain/admin/actions';
import { failureOf, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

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
  guards: { hasPassword: (_, outcome: ActionOutcome) => outcome !== null },
  actions: {
    keepFailure: assign({ failure: (_, failure: Failure) => failure }),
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
          {
            guard: { type: 'hasPassword', params: ({ event }) => event.output },
            target: 'showingPassword',
            actions: assign({ password: ({ event }) => event.output?.password ?? null }),
          },
          { target: 'idle' },
        ],
        onError: { target: 'confirming', actions: { type: 'keepFailure', params: failureOf } },
      },
    },
    showingPassword: {
      description: 'The new password is shown, this once.',
      on: { closed: 'idle' },
    },
  },
});
