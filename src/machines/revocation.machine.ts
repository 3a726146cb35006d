import { assign, setup } from 'xstate';
import { failureIn } from '../domain/failure';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

const RETRY_MS = 60_000;

export const revocationMachine = setup({
  types: {
    input: {} as string[],
    context: {} as { tokens: string[] },
    events: {} as { type: 'token.dropped'; token: string } | { type: 'network.back' },
  },
  actors: { revoke: promiseEffect<unknown, string>(), watchNetwork: callbackEffect() },
  guards: {
    hasTokens: ({ context }) => context.tokens.length > 0,
    isUnheard: ({ event }) => failureIn(event).isOutage || failureIn(event).status === 429,
  },
  actions: {
    next: assign({ tokens: ({ context }) => context.tokens.slice(1) }),
    keep: actionEffect<string>(),
    forget: actionEffect<string>(),
  },
  delays: { retry: RETRY_MS },
}).createMachine({
  id: 'revocation',
  description: 'Ends on the server each session that this device has given up.',
  meta: {
    guards: {
      hasTokens: 'A session is still to be ended.',
      isUnheard: 'The server could not be reached, or failed.',
    },
  },
  context: ({ input }) => ({ tokens: input }),
  on: {
    'token.dropped': {
      actions: [
        assign({ tokens: ({ context, event }) => [...context.tokens, event.token] }),
        { type: 'keep', params: ({ event }) => event.token },
      ],
    },
  },
  initial: 'idle',
  states: {
    idle: { description: 'No session waits.', always: { guard: 'hasTokens', target: 'revoking' } },
    revoking: {
      description: 'The server ends the first of them.',
      invoke: {
        src: 'revoke',
        input: ({ context }) => context.tokens[0] ?? '',
        onDone: 'ended',
        onError: [{ guard: 'isUnheard', target: 'waiting' }, { target: 'ended' }],
      },
    },
    ended: {
      description: 'That session is over, so its token leaves the device.',
      entry: [{ type: 'forget', params: ({ context }) => context.tokens[0] ?? '' }, 'next'],
      always: 'idle',
    },
    waiting: {
      description: 'The token stays on the device until the server can be told.',
      invoke: { src: 'watchNetwork' },
      after: { retry: 'revoking' },
      on: { 'network.back': 'revoking' },
    },
  },
});
