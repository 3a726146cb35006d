import { assign, setup } from 'xstate';
import { failureOf, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

export type OnText = (text: string) => void;

export const explanationMachine = setup({
  types: {
    context: {} as { content: string },
    events: {} as { type: 'asked' } | { type: 'text.arrived'; text: string },
  },
  actors: { streamExplanation: promiseEffect<unknown, { onText: OnText }>() },
  actions: {
    /** Half an explanation can mislead, so none of it stays. */
    discard: assign({ content: '' }),
    notifyFailure: actionEffect<Failure>(),
  },
}).createMachine({
  id: 'explanation',
  description: "Fetches the AI's explanation of one question.",
  context: { content: '' },
  initial: 'idle',
  states: {
    idle: { description: 'No explanation is shown.', on: { asked: 'streaming' } },
    streaming: {
      description: 'The text appears as it arrives.',
      invoke: {
        src: 'streamExplanation',
        input: ({ self }) => ({ onText: (text) => self.send({ type: 'text.arrived', text }) }),
        onDone: 'complete',
        onError: {
          target: 'idle',
          actions: ['discard', { type: 'notifyFailure', params: failureOf }],
        },
      },
      on: {
        'text.arrived': {
          actions: assign({ content: ({ context, event }) => context.content + event.text }),
        },
      },
    },
    complete: { description: 'The whole explanation is shown.', type: 'final' },
  },
});
