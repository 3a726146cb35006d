import { setup } from 'xstate';
import { failureIn } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

export const deliveryMachine = setup({
  types: { events: {} as { type: 'requested' | 'connected' | 'cancelled' } },
  actors: { sendFile: promiseEffect<string | null>() },
  guards: { isNotLinked: ({ event }) => failureIn(event).is('telegram_not_linked') },
  actions: {
    announceSending: actionEffect(),
    announceEnd: actionEffect<string | null>(),
    callOff: actionEffect(),
    notifyFailure: actionEffect(),
  },
  delays: { secondTap: 1500 },
}).createMachine({
  id: 'delivery',
  description: "Has a course file sent to the student's Telegram, once.",
  meta: { guards: { isNotLinked: 'No Telegram account is connected.' } },
  initial: 'idle',
  states: {
    idle: { description: 'Nothing is being sent.', on: { requested: 'sending' } },
    sending: {
      description: 'The server passes the file on.',
      entry: 'announceSending',
      invoke: {
        src: 'sendFile',
        onDone: {
          target: 'sent',
          actions: { type: 'announceEnd', params: ({ event }) => event.output },
        },
        onError: [
          { guard: 'isNotLinked', target: 'connecting', actions: 'notifyFailure' },
          { target: 'idle', actions: 'notifyFailure' },
        ],
      },
      initial: 'justBegun',
      states: {
        justBegun: {
          description: 'A second tap neither sends again nor cancels.',
          after: { secondTap: 'slow' },
        },
        slow: {
          description: 'The button now cancels.',
          on: { cancelled: { target: '#delivery.idle', actions: 'callOff' } },
        },
      },
    },
    sent: {
      description: 'It has just ended. A second tap does not send it again.',
      after: { secondTap: 'idle' },
    },
    connecting: {
      description: 'A dialog asks the student to connect Telegram first.',
      on: { connected: 'sending', cancelled: 'idle' },
    },
  },
});
