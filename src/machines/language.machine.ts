import { setup } from 'xstate';
import type { Language } from '#contract/explanations';
import { actionEffect, promiseEffect } from './effects';

export const languageMachine = setup({
  types: { events: {} as { type: 'toggled' }, tags: {} as 'busy' },
  actors: { switchTo: promiseEffect<unknown, Language>() },
  guards: { startedInArabic: () => false },
  actions: { store: actionEffect<Language>(), notifyFailure: actionEffect() },
}).createMachine({
  id: 'language',
  initial: 'restoring',
  states: {
    restoring: { always: [{ guard: 'startedInArabic', target: 'ar' }, { target: 'en' }] },
    en: {
      initial: 'inUse',
      states: {
        inUse: { on: { toggled: 'fetchingArabic' } },
        fetchingArabic: {
          tags: 'busy',
          invoke: {
            src: 'switchTo',
            input: 'ar',
            onDone: { target: '#language.ar', actions: { type: 'store', params: 'ar' } },
            onError: { target: 'inUse', actions: 'notifyFailure' },
          },
        },
      },
    },
    ar: {
      initial: 'inUse',
      states: {
        inUse: { on: { toggled: 'fetchingEnglish' } },
        fetchingEnglish: {
          tags: 'busy',
          invoke: {
            src: 'switchTo',
            input: 'en',
            onDone: { target: '#language.en', actions: { type: 'store', params: 'en' } },
            onError: { target: 'inUse', actions: 'notifyFailure' },
          },
        },
      },
    },
  },
});
