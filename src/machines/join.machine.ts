import { assign, setup } from 'xstate';
import type { Credentials } from '#contract/users';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

export const joinMachine = setup({
  types: {
    /** The password is never in here. */
    context: {} as { failure: Failure | null },
    events: {} as { type: 'submitted'; credentials: Credentials; remember: boolean },
  },
  /** Ends by handing over to the login machine. */
  actors: { join: promiseEffect<null, { credentials: Credentials; remember: boolean }>() },
  guards: { isLinkClosed: ({ event }) => failureIn(event).is('join_link_closed') },
  actions: {
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    welcome: actionEffect(),
  },
}).createMachine({
  id: 'join',
  description: 'A student makes an account, or enrols their own, by a join link.',
  meta: { guards: { isLinkClosed: 'The link has been withdrawn.' } },
  context: { failure: null },
  initial: 'ready',
  states: {
    ready: {
      description: 'The form waits, and says why the last try failed. Joining twice is harmless.',
      on: { submitted: { target: 'joining', actions: assign({ failure: null }) } },
    },
    joining: {
      description: 'The server makes or checks the account, and enrols it.',
      invoke: {
        src: 'join',
        input: ({ event: { credentials, remember } }) => ({ credentials, remember }),
        onDone: { target: 'ready', actions: 'welcome' },
        onError: [
          { guard: 'isLinkClosed', target: 'closed', actions: 'keepFailure' },
          { target: 'ready', actions: 'keepFailure' },
        ],
      },
    },
    closed: { description: 'The page says that the link no longer works.', type: 'final' },
  },
});
