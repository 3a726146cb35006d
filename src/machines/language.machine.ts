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
  description: 'Switches the app between English and Arabic.',
  meta: { guards: { startedInArabic: 'The app opened in Arabic.' } },
  initial: 'restoring',
  states: {
    restoring: {
      description: 'Finds which language the app opened in.',
      always: [{ guard: 'startedInArabic', target: 'ar' }, { target: 'en' }],
    },
    en: {
      description: 'The app is in English.',
      initial: 'inUse',
      states: {
        inUse: { description: 'No switch is under way.', on: { toggled: 'fetchingArabic' } },
        fetchingArabic: {
          description: 'The Arabic words are loading.',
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
      description: 'The app is in Arabic.',
      initial: 'inUse',
      states: {
        inUse: { description: 'No switch is under way.', on: { toggled: 'fetchingEnglish' } },
        fetchingEnglish: {
          description: 'The English words are loading.',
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
