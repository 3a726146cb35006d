import { assign, setup } from 'xstate';
import type { StartMode } from '../domain/attempt-rows';
import { failureOf, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

interface StartContext {
  mode: StartMode;
  /** Why the password is being asked for again. */
  failure: Failure | null;
}

export const startAttemptMachine = setup({
  types: {
    context: {} as StartContext,
    events: {} as
      | { type: 'start.requested'; mode: StartMode; needsConfirming: boolean }
      | { type: 'confirmed'; password?: string }
      | { type: 'cancelled' },
    tags: {} as 'busy',
  },
  actors: { startAttempt: promiseEffect<string, { mode: StartMode; password?: string }>() },
  guards: {
    needsConfirming: ({ event }) => event.type === 'start.requested' && event.needsConfirming,
    isAboutPassword: (_, failure: Failure) =>
      failure.is('quiz_password_needed', 'quiz_password_wrong'),
  },
  actions: {
    keepMode: assign((_, mode: StartMode) => ({ mode, failure: null })),
    openAttempt: actionEffect<string>(),
    keepFailure: assign({ failure: (_, failure: Failure) => failure }),
    notifyFailure: actionEffect<Failure>(),
  },
}).createMachine({
  id: 'startAttempt',
  context: { mode: 'new', failure: null },
  initial: 'idle',
  states: {
    idle: {
      on: {
        'start.requested': [
          {
            guard: 'needsConfirming',
            target: 'confirming',
            actions: { type: 'keepMode', params: ({ event }) => event.mode },
          },
          { target: 'starting', actions: { type: 'keepMode', params: ({ event }) => event.mode } },
        ],
      },
    },
    /** Asks for the quiz's password, or warns of its timer. */
    confirming: { on: { confirmed: 'starting', cancelled: 'idle' } },
    starting: {
      tags: 'busy',
      invoke: {
        src: 'startAttempt',
        input: ({ context: { mode }, event }) => ({
          mode,
          password: event.type === 'confirmed' ? event.password : undefined,
        }),
        onDone: {
          target: 'started',
          actions: { type: 'openAttempt', params: ({ event }) => event.output },
        },
        onError: [
          {
            guard: { type: 'isAboutPassword', params: failureOf },
            target: 'confirming',
            actions: { type: 'keepFailure', params: failureOf },
          },
          { target: 'idle', actions: { type: 'notifyFailure', params: failureOf } },
        ],
      },
    },
    started: { type: 'final', tags: 'busy' },
  },
});
