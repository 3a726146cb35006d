import { assign, setup } from 'xstate';
import type { Notice } from '../domain/notice';
import { actionEffect, promiseEffect } from './effects';

const RECHECK_MS = 5000;

export const connectionMachine = setup({
  types: {
    /** Messages that are worth showing only if the student turns out to be online. */
    context: {} as { held: Notice[] },
    events: {} as
      { type: 'call.dropped' | 'network.changed' } | { type: 'notice.held'; notice: Notice },
  },
  actors: { reachServer: promiseEffect<unknown>() },
  actions: {
    hold: assign({
      held: ({ context, event }) =>
        'notice' in event ? [...context.held, event.notice] : context.held,
    }),
    dropHeld: assign({ held: [] }),
    showHeld: actionEffect(),
    /** Asks again for whatever is on screen. */
    catchUp: actionEffect(),
  },
  delays: { recheck: RECHECK_MS },
}).createMachine({
  id: 'connection',
  description: 'Knows whether the server can be reached. Browsers are often wrong, so it asks.',
  context: { held: [] },
  initial: 'online',
  states: {
    online: {
      description: 'Nothing suggests that the server is out of reach.',
      on: {
        'call.dropped': 'checking',
        'network.changed': 'checking',
        'notice.held': { target: 'checking', actions: 'hold' },
      },
    },
    checking: {
      description: 'Finds out whether one call was lost, or the connection.',
      invoke: {
        src: 'reachServer',
        onDone: { target: 'online', actions: ['showHeld', 'dropHeld'] },
        onError: { target: 'offline', actions: 'dropHeld' },
      },
      on: { 'notice.held': { actions: 'hold' } },
    },
    offline: {
      description: 'One notice says so, in place of the messages of calls in the background.',
      initial: 'waiting',
      on: { 'network.changed': '.asking' },
      states: {
        waiting: { description: 'Rests until the next try.', after: { recheck: 'asking' } },
        asking: {
          description: 'Tries the server again.',
          invoke: {
            src: 'reachServer',
            onDone: { target: '#connection.online', actions: 'catchUp' },
            onError: 'waiting',
          },
        },
      },
    },
  },
});
