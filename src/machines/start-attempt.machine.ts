import { assign, setup } from 'xstate';
import type { StartMode } from '../domain/attempt-rows';
import { failureIn, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

interface StartContext {
  mode: StartMode;
  /** Continuing straight after a retry that failed, whose attempt may still be blank. */
  owesCarryOver: boolean;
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
  actors: {
    startAttempt: promiseEffect<
      string,
      { mode: StartMode; owesCarryOver: boolean; password?: string }
    >(),
  },
  guards: {
    needsConfirming: ({ event }) => event.type === 'start.requested' && event.needsConfirming,
    isAboutPassword: ({ event }) =>
      failureIn(event).is('quiz_password_needed', 'quiz_password_wrong'),
  },
  actions: {
    keepMode: assign(({ context }, mode: StartMode) => ({
      mode,
      owesCarryOver: context.mode === 'mistakes' && mode === 'continue',
      failure: null,
    })),
    openAttempt: actionEffect<string>(),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    notifyFailure: actionEffect(),
  },
}).createMachine({
  id: 'startAttempt',
  description: "Starts, continues or retries an attempt from a quiz's page.",
  meta: {
    guards: {
      needsConfirming: 'The quiz has a password, or a timer or one-way pages to warn of.',
      isAboutPassword: "The quiz's password is missing or wrong.",
    },
  },
  context: { mode: 'new', owesCarryOver: false, failure: null },
  initial: 'idle',
  states: {
    idle: {
      description: 'Waits for the student to start.',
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
    confirming: {
      description: "A dialog asks for the quiz's password, or warns of its rules.",
      on: { confirmed: 'starting', cancelled: 'idle' },
    },
    starting: {
      description: 'The platform is asked for the attempt.',
      tags: 'busy',
      invoke: {
        src: 'startAttempt',
        input: ({ context: { mode, owesCarryOver }, event }) => ({
          mode,
          owesCarryOver,
          password: event.type === 'confirmed' ? event.password : undefined,
        }),
        onDone: {
          target: 'started',
          actions: { type: 'openAttempt', params: ({ event }) => event.output },
        },
        onError: [
          { guard: 'isAboutPassword', target: 'confirming', actions: 'keepFailure' },
          { target: 'idle', actions: 'notifyFailure' },
        ],
      },
    },
    started: { description: "The attempt's page opens.", type: 'final', tags: 'busy' },
  },
});
