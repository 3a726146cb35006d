import { assign, sendParent, setup } from 'xstate';
import { NOTIFICATION_FADE_MS, NOTIFICATION_MS, NOTIFICATION_TICK_MS } from '../domain/constants';
import type { Notice } from '../domain/notice';

export const toastMachine = setup({
  types: {
    input: {} as Notice & { id: number },
    context: {} as Required<Notice> & { id: number; remaining: number },
    events: {} as { type: 'pointer.entered' | 'pointer.left' | 'dismissed' },
  },
  guards: { isLastTick: ({ context }) => context.remaining <= NOTIFICATION_TICK_MS },
  actions: {
    countDown: assign({ remaining: ({ context }) => context.remaining - NOTIFICATION_TICK_MS }),
    reportGone: sendParent(({ context }) => ({ type: 'toast.gone', id: context.id })),
  },
  delays: { tick: NOTIFICATION_TICK_MS, fade: NOTIFICATION_FADE_MS },
}).createMachine({
  id: 'toast',
  description: 'Shows one notice for a while.',
  meta: { guards: { isLastTick: 'Its time is up.' } },
  context: ({ input: { id, text, topic = text, type = 'base', duration = NOTIFICATION_MS } }) => ({
    id,
    text,
    topic,
    type,
    duration,
    remaining: duration,
  }),
  initial: 'running',
  states: {
    running: {
      description: 'Shown, and counting down.',
      after: {
        tick: [
          { guard: 'isLastTick', target: 'leaving', actions: 'countDown' },
          { target: 'running', reenter: true, actions: 'countDown' },
        ],
      },
      on: { 'pointer.entered': 'paused', dismissed: 'leaving' },
    },
    paused: {
      description: 'The pointer is over it, so the count waits.',
      on: { 'pointer.left': 'running', dismissed: 'leaving' },
    },
    leaving: { description: 'Fading out.', after: { fade: 'gone' } },
    gone: { description: 'Off the screen.', type: 'final', entry: 'reportGone' },
  },
});
