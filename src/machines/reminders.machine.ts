import { assertEvent, assign, setup } from 'xstate';
import type { ReminderChoices } from '#contract/reminders';
import { failureIn } from '../domain/failure';
import { actionEffect, outputOf, promiseEffect } from './effects';

export const remindersMachine = setup({
  types: {
    /** What the student has chosen and the server has not confirmed. */
    context: {} as { wanted: ReminderChoices | null },
    events: {} as
      { type: 'changed'; choices: ReminderChoices } | { type: 'connected' | 'cancelled' },
  },
  actors: { saveChoices: promiseEffect<ReminderChoices, ReminderChoices | null>() },
  guards: {
    hasChangedSince: ({ context, event }) => context.wanted !== outputOf(event),
    isNotLinked: ({ event }) => failureIn(event).is('telegram_not_linked'),
  },
  actions: {
    keepChoices: assign(({ event }) => {
      assertEvent(event, 'changed');
      return { wanted: event.choices };
    }),
    forgetChoices: assign({ wanted: null }),
    notifyFailure: actionEffect(),
  },
}).createMachine({
  id: 'reminders',
  description: 'Saves which Telegram reminders the student wants, as they change them.',
  meta: {
    guards: {
      hasChangedSince: 'The student changed something while the save was under way.',
      isNotLinked: 'No Telegram account is connected.',
    },
  },
  context: { wanted: null },
  initial: 'idle',
  states: {
    idle: {
      description: "The server's settings are shown.",
      entry: 'forgetChoices',
      on: { changed: { target: 'saving', actions: 'keepChoices' } },
    },
    saving: {
      description: 'The choices are on their way. Later changes wait their turn.',
      invoke: {
        src: 'saveChoices',
        input: ({ context }) => context.wanted,
        onDone: [
          { guard: 'hasChangedSince', target: 'saving', reenter: true },
          { target: 'saved' },
        ],
        onError: [
          { guard: 'isNotLinked', target: 'connecting' },
          { target: 'idle', actions: 'notifyFailure' },
        ],
      },
      on: { changed: { actions: 'keepChoices' } },
    },
    connecting: {
      description: 'A dialog asks the student to connect Telegram first.',
      on: { connected: 'saving', cancelled: 'idle' },
    },
    saved: {
      description: 'The server has the choices, and the page says so.',
      entry: 'forgetChoices',
      on: { changed: { target: 'saving', actions: 'keepChoices' } },
    },
  },
});
