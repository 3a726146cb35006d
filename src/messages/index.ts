import type en from './en';
import { addCatalogue } from './language';

export { language, languages, setLanguage, type Language } from './language';

export type Messages = typeof en;

/**
 * Every word on screen, in the language in use. It is unset until `setLanguage` has resolved, and
 * changes with it, so read it while drawing and never at the top of a module.
 */
export let messages: Messages;

addCatalogue({ en: () => import('./en'), ar: () => import('./ar') }, (words) => {
  messages = words;
});
