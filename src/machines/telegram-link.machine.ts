import { assertEvent, assign, setup } from 'xstate';
import type { TelegramProfile } from '#contract/telegram';
import { actionEffect, promiseEffect } from './effects';

export const telegramLinkMachine = setup({
  types: {
    input: {} as TelegramProfile | null | undefined,
    context: {} as { profile: TelegramProfile | null },
    events: {} as { type: 'password.submitted'; password: string } | { type: 'change.requested' },
  },
  actors: { linkTelegram: promiseEffect<TelegramProfile, string>() },
  guards: {
    isLinked: ({ context }) => context.profile !== null,
    hasPassword: ({ event }) => event.type === 'password.submitted' && event.password.trim() !== '',
  },
  actions: { afterConnecting: () => undefined, notifyFailure: actionEffect() },
}).createMachine({
  id: 'telegramLink',
  description: 'Links a Telegram account, by the password that the bot gave.',
  meta: {
    guards: {
      isLinked: 'An account was linked before the page was opened.',
      hasPassword: 'The password is not blank.',
    },
  },
  context: ({ input }) => ({ profile: input ?? null }),
  initial: 'idle',
  states: {
    idle: {
      description: 'No account is linked.',
      always: { guard: 'isLinked', target: 'connected' },
      on: { 'password.submitted': { guard: 'hasPassword', target: 'connecting' } },
    },
    connecting: {
      description: 'The server checks the password.',
      invoke: {
        src: 'linkTelegram',
        input: ({ event }) => {
          assertEvent(event, 'password.submitted');
          return event.password.trim();
        },
        onDone: { target: 'connected', actions: assign({ profile: ({ event }) => event.output }) },
        onError: { target: 'idle', actions: 'notifyFailure' },
      },
    },
    connected: {
      description: 'The linked account is shown.',
      entry: 'afterConnecting',
      on: { 'change.requested': { target: 'idle', actions: assign({ profile: null }) } },
    },
  },
});
