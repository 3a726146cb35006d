import { assertEvent, assign, setup } from 'xstate';
import type { TelegramProfile } from '#contract/telegram';
import { failureOf, type Failure } from '../domain/failure';
import { actionEffect, promiseEffect } from './effects';

export const telegramLinkMachine = setup({
  types: {
    context: {} as { profile: TelegramProfile | null },
    events: {} as { type: 'password.submitted'; password: string } | { type: 'change.requested' },
  },
  actors: { linkTelegram: promiseEffect<TelegramProfile, string>() },
  guards: {
    hasPassword: ({ event }) => event.type === 'password.submitted' && event.password.trim() !== '',
  },
  actions: { afterConnecting: () => undefined, notifyFailure: actionEffect<Failure>() },
}).createMachine({
  id: 'telegramLink',
  context: { profile: null },
  initial: 'idle',
  states: {
    idle: { on: { 'password.submitted': { guard: 'hasPassword', target: 'connecting' } } },
    connecting: {
      invoke: {
        src: 'linkTelegram',
        input: ({ event }) => {
          assertEvent(event, 'password.submitted');
          return event.password.trim();
        },
        onDone: { target: 'connected', actions: assign({ profile: ({ event }) => event.output }) },
        onError: { target: 'idle', actions: { type: 'notifyFailure', params: failureOf } },
      },
    },
    connected: {
      entry: 'afterConnecting',
      on: { 'change.requested': { target: 'idle', actions: assign({ profile: null }) } },
    },
  },
});
