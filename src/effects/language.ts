import { fromPromise } from 'xstate';
import { languageMachine } from '../machines/language.machine';
import { language, languages, messages, setLanguage, type Language } from '../messages';
import { writeStored } from '../storage/device';
import { LANGUAGE, preferredLanguage } from '../storage/preferences';
import { type Tools } from './tools';

async function switchTo(wanted: Language): Promise<void> {
  await setLanguage(wanted);
  document.documentElement.lang = wanted;
  document.documentElement.dir = languages[wanted].dir;
}

/** Nothing can be drawn or announced before this has resolved. */
export function restoreLanguage(): Promise<void> {
  return switchTo(preferredLanguage());
}

export function provideLanguage(tools: Tools) {
  return languageMachine.provide({
    actors: { switchTo: fromPromise(({ input }) => switchTo(input)) },
    guards: { startedInArabic: () => language === 'ar' },
    actions: {
      store: (_, code) => writeStored(LANGUAGE, { code }),
      notifyFailure: () => tools.notify({ type: 'error', text: messages.languageFailed }),
    },
  });
}
