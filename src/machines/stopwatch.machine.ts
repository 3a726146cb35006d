import { assign, setup } from 'xstate';
import type { Glance } from '../domain/study/mocks';
import { actionEffect, callbackEffect, promiseEffect } from './effects';

export type StopwatchEvent =
  | { type: 'moment.passed'; glance: Glance }
  | { type: 'question.touched'; question: number }
  | { type: 'page.hidden' | 'page.shown' };

export const stopwatchMachine = setup({
  types: {
    context: {} as { sinceTouch: Glance[] },
    events: {} as StopwatchEvent,
  },
  actors: {
    watchVisibility: callbackEffect(),
    /** Reports what is on screen each second, and each touch of a question. */
    watchQuestions: callbackEffect(),
    sendTimes: promiseEffect<unknown>(),
  },
  actions: {
    storeGlance: actionEffect<Glance>(),
    moveGlances: actionEffect<{ glances: Glance[]; question: number }>(),
  },
  delays: { sendInterval: 20_000 },
}).createMachine({
  id: 'stopwatch',
  description: "Times a running mock's questions. The times stay on the device until it has ended.",
  context: { sinceTouch: [] },
  invoke: { src: 'watchVisibility' },
  type: 'parallel',
  states: {
    clock: {
      description: 'Only time on screen counts.',
      initial: 'running',
      states: {
        running: {
          description: 'Each second goes to the question that is being read.',
          invoke: { src: 'watchQuestions' },
          on: {
            'page.hidden': 'paused',
            'moment.passed': {
              actions: [
                { type: 'storeGlance', params: ({ event }) => event.glance },
                assign({
                  sinceTouch: ({ context, event }) => [...context.sinceTouch, event.glance],
                }),
              ],
            },
            'question.touched': {
              actions: [
                {
                  type: 'moveGlances',
                  params: ({ context, event: { question } }) => ({
                    glances: context.sinceTouch,
                    question,
                  }),
                },
                assign({ sinceTouch: [] }),
              ],
            },
          },
        },
        paused: {
          description: 'The page is out of sight.',
          on: { 'page.shown': 'running' },
        },
      },
    },
    sync: {
      description:
        'The server gets the times as they grow, in case the mock ends on another device.',
      initial: 'waiting',
      states: {
        waiting: {
          description: 'Rests until the next sending.',
          after: { sendInterval: 'sending' },
          on: { 'page.hidden': 'sending' },
        },
        sending: {
          description: 'Sends all the times so far, so a failure loses nothing.',
          invoke: { src: 'sendTimes', onDone: 'waiting', onError: 'waiting' },
        },
      },
    },
  },
});
