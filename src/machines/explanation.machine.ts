import { assign, setup } from 'xstate';
import type { Answer } from '#contract/questions';
import { failureOf, type Failure } from '../domain/failure';
import { promiseEffect } from './effects';

const SLOW_MS = 15_000;

interface Context {
  /** The wrong answer that is being explained. Without one, the key is. */
  answer?: Answer;
  content: string;
  failure?: Failure;
}

export const explanationMachine = setup({
  types: {
    context: {} as Context,
    events: {} as
      | { type: 'asked'; answer?: Answer }
      | { type: 'text.arrived'; text: string }
      | { type: 'stopped' },
  },
  actors: {
    streamExplanation: promiseEffect<
      unknown,
      { answer?: Answer; onText: (text: string) => void }
    >(),
  },
  delays: { slow: SLOW_MS },
}).createMachine({
  id: 'explanation',
  description: "Fetches the AI's explanation of one question's key, or of a wrong answer to it.",
  context: { content: '' },
  initial: 'idle',
  on: {
    asked: {
      target: '.writing',
      actions: assign(({ event }) => ({ answer: event.answer, content: '', failure: undefined })),
    },
  },
  states: {
    idle: { description: 'No explanation is shown.' },
    writing: {
      description: 'The text appears as it arrives.',
      invoke: {
        src: 'streamExplanation',
        input: ({ context, self }) => ({
          answer: context.answer,
          onText: (text) => self.send({ type: 'text.arrived', text }),
        }),
        onDone: 'complete',
        onError: {
          target: 'failed',
          // Half an explanation can mislead, so none of it stays.
          actions: assign({ content: '', failure: failureOf }),
        },
      },
      on: {
        'text.arrived': {
          target: '.moving',
          actions: assign({ content: ({ context, event }) => context.content + event.text }),
        },
        stopped: 'stopped',
      },
      initial: 'moving',
      states: {
        moving: {
          description: 'It has just begun, or words have just come.',
          after: { slow: 'slow' },
        },
        slow: { description: 'Nothing has come for a while, and the panel says so.' },
      },
    },
    complete: { description: 'The whole explanation is shown.' },
    stopped: { description: 'The student stopped it. What had come stays, marked as unfinished.' },
    failed: { description: 'The panel says what went wrong, and offers to try again.' },
  },
});
