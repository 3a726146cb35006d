import { assign, setup } from 'xstate';
import { failureOf, type Failure } from '../domain/failure';
import { findPasswordFault, type PasswordDraft, type PasswordFault } from '../domain/password';
import { actionEffect, promiseEffect } from './effects';

/** No password is in the context: it goes from its event straight to the call. */
export const passwordMachine = setup({
  types: {
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- It names the type.
    context: {} as { fault?: PasswordFault; failure?: Failure },
    events: {} as { type: 'submitted'; credentials: PasswordDraft },
  },
  actors: { save: promiseEffect<unknown, PasswordDraft>() },
  guards: { hasFault: ({ event }) => findPasswordFault(event.credentials) !== undefined },
  actions: { afterSaving: actionEffect() },
}).createMachine({
  id: 'password',
  description: "Sets a new password, on proof of the current one or of the bot's code.",
  meta: { guards: { hasFault: 'It is too short, or was not typed the same twice.' } },
  context: {},
  initial: 'editing',
  states: {
    editing: {
      description: 'The student fills in the form, which shows any fault of the last try.',
      on: {
        submitted: [
          {
            guard: 'hasFault',
            actions: assign({
              fault: ({ event }) => findPasswordFault(event.credentials),
              failure: undefined,
            }),
          },
          { target: 'saving', actions: assign({ fault: undefined, failure: undefined }) },
        ],
      },
    },
    saving: {
      description: 'The server checks the proof, and ends the other sessions.',
      invoke: {
        src: 'save',
        input: ({ event }) => event.credentials,
        onDone: 'saved',
        onError: { target: 'editing', actions: assign({ failure: failureOf }) },
      },
    },
    saved: { description: 'The new password works.', type: 'final', entry: 'afterSaving' },
  },
});
