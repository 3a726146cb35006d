import { assign, raise, sendParent, setup } from 'xstate';
import { isDoubtfulJump, passesWarning } from '../domain/countdown';
import { actionEffect, callbackEffect } from './effects';

export interface ClockReading {
  type: 'clock.read';
  remaining: number;
  /** The attempt is being fetched, and its deadline may be about to change. */
  isFetching: boolean;
}

export const deadlineMachine = setup({
  types: {
    input: {} as { remaining: number },
    context: {} as { remaining: number },
    events: {} as ClockReading,
  },
  actors: { watchClock: callbackEffect() },
  guards: {
    isFetched: ({ event }) => !event.isFetching,
    hasClockJumped: ({ context, event }) => isDoubtfulJump(context.remaining, event.remaining),
    isZero: ({ event }) => event.remaining === 0,
    passesWarning: ({ context, event }) => passesWarning(context.remaining, event.remaining),
  },
  actions: {
    keepReading: assign({ remaining: ({ event }) => event.remaining }),
    repeatReading: raise(({ event }) => event),
    reportTimeUp: sendParent({ type: 'time.up' }),
    refetch: actionEffect(),
    notifyTimeLow: actionEffect(),
  },
}).createMachine({
  id: 'deadline',
  description: "Counts an open attempt's time down. With no time limit, it stays in loading.",
  meta: {
    guards: {
      isFetched: 'No read of the attempt is on its way.',
      hasClockJumped: 'The time left has leapt up, or down to zero.',
      isZero: 'No time is left.',
      passesWarning: 'The time left has just passed five minutes, or one.',
    },
  },
  context: ({ input }) => input,
  invoke: { src: 'watchClock' },
  initial: 'loading',
  states: {
    loading: {
      description: "Waits for the server, since the device's cache may hold an old deadline.",
      on: { 'clock.read': { guard: 'isFetched', target: 'running', actions: 'repeatReading' } },
    },
    running: {
      description: 'Reads the clock twice a second, and warns as time runs low.',
      on: {
        'clock.read': [
          { guard: 'hasClockJumped', target: 'verifying' },
          { guard: 'isZero', target: 'expired' },
          { guard: 'passesWarning', actions: ['keepReading', 'notifyTimeLow'] },
          { actions: 'keepReading' },
        ],
      },
    },
    verifying: {
      description: 'The phone slept or its clock was changed, so the server is asked the time.',
      entry: 'refetch',
      on: {
        'clock.read': {
          guard: 'isFetched',
          target: 'running',
          actions: ['keepReading', 'repeatReading'],
        },
      },
    },
    expired: { description: 'Time is up.', type: 'final', entry: 'reportTimeUp' },
  },
});
