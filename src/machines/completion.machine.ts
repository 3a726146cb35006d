import { assign, setup } from 'xstate';
import type { Tick } from '../domain/standing';
import { actionEffect, promiseEffect } from './effects';

const DOUBLE_TAP_MS = 400;

interface CompletionContext {
  /** Oldest first. They are drawn over the server's word, so dropping one takes it back. */
  pending: Tick[];
  lastTap: { module: string; at: number } | null;
}

const oldest = ({ context }: { context: CompletionContext }) => context.pending[0] as Tick;

export const completionMachine = setup({
  types: {
    context: {} as CompletionContext,
    events: {} as { type: 'box.tapped'; tick: Tick; at: number },
  },
  actors: { saveTick: promiseEffect<unknown, Tick>() },
  guards: {
    isSeparateTap: ({ context: { lastTap }, event }) =>
      lastTap?.module !== event.tick.module || Math.abs(event.at - lastTap.at) >= DOUBLE_TAP_MS,
    hasTicks: ({ context }) => context.pending.length > 0,
  },
  actions: {
    queueTick: assign(({ context, event: { tick, at } }) => ({
      pending: [...context.pending, tick],
      lastTap: { module: tick.module, at },
    })),
    dropTick: assign({ pending: ({ context }) => context.pending.slice(1) }),
    keepTick: actionEffect<Tick>(),
    notifyFailure: actionEffect<Tick>(),
    reloadProgress: actionEffect(),
  },
}).createMachine({
  id: 'completion',
  description: 'Sends what a student ticks or unticks as done, one at a time.',
  meta: {
    guards: {
      isSeparateTap: 'It is not the second half of a double tap.',
      hasTicks: 'A tick is waiting.',
    },
  },
  context: { pending: [], lastTap: null },
  on: { 'box.tapped': { guard: 'isSeparateTap', actions: 'queueTick' } },
  initial: 'idle',
  states: {
    idle: {
      description: 'Every tick has been answered.',
      always: { guard: 'hasTicks', target: 'saving' },
    },
    saving: {
      description: 'The oldest tick is sent. It shows already.',
      invoke: {
        src: 'saveTick',
        input: oldest,
        onDone: { target: 'answered', actions: { type: 'keepTick', params: oldest } },
        onError: { target: 'answered', actions: { type: 'notifyFailure', params: oldest } },
      },
    },
    answered: {
      description: 'The next tick goes. After the last, the course is asked for again.',
      entry: 'dropTick',
      always: [
        { guard: 'hasTicks', target: 'saving' },
        { target: 'idle', actions: 'reloadProgress' },
      ],
    },
  },
});
