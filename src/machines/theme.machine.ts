import { setup } from 'xstate';
import { actionEffect, callbackEffect } from './effects';

export type Theme = 'light' | 'dark';

export const themeMachine = setup({
  types: { events: {} as { type: 'toggled' } | { type: 'preference.read'; theme: Theme } },
  actors: {
    /** Reports the stored choice, or the system's while there is none, at once and on change. */
    watchPreference: callbackEffect(),
  },
  guards: { prefers: ({ event }, theme: Theme) => 'theme' in event && event.theme === theme },
  actions: { apply: actionEffect<Theme>(), store: actionEffect<Theme>() },
}).createMachine({
  id: 'theme',
  description: "Follows the student's choice of colours, or else the system's.",
  meta: { guards: { prefers: 'That is the theme chosen.' } },
  invoke: { src: 'watchPreference' },
  on: {
    'preference.read': [
      { guard: { type: 'prefers', params: 'dark' }, target: '.dark' },
      { target: '.light' },
    ],
  },
  initial: 'unknown',
  states: {
    unknown: { description: 'The choice has not been read yet.' },
    light: {
      description: 'The app is light.',
      entry: { type: 'apply', params: 'light' },
      on: { toggled: { target: 'dark', actions: { type: 'store', params: 'dark' } } },
    },
    dark: {
      description: 'The app is dark.',
      entry: { type: 'apply', params: 'dark' },
      on: { toggled: { target: 'light', actions: { type: 'store', params: 'light' } } },
    },
  },
});
