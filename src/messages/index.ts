import type en from '#messages/en/index';
import { addCatalogue } from './language';

export { language, languages, setLanguage, type Language } from './language';

export type Messages = typeof en;

/**
 * Every word on screen, in the language in use. It is unset until `setLanguage` has resolved, and
 * changes with it, so read it while drawing and never at the top of a module.
 */
export let messages: Messages;

addCatalogue(
  { en: () => import('#messages/en/index'), ar: () => import('#messages/ar/index') },
  (words) => {
    messages = words;
  },
);
