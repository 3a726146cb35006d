import { createContext } from 'react';
import type { Language } from '#contract/explanations';

export type { Language };

export const languages = {
  // Egyptian English: day first, 12-hour clock. Runtimes lack `en-EG`, and would put the month first.
  en: { name: 'English', locale: 'en-GB-u-hc-h12', dir: 'ltr' },
  // Latin digits, as in the doses and lab values that the questions themselves hold.
  ar: { name: 'العربية', locale: 'ar-EG-u-nu-latn', dir: 'rtl' },
} as const satisfies Record<Language, unknown>;

type Sources<Words> = Record<Language, () => Promise<{ default: Words }>>;

/** Fetches one catalogue in a language, for a function that puts it into use. */
type Loader = (language: Language) => Promise<() => void>;

const loaders: Loader[] = [];

export let language: Language = 'en';

/** Its change reaches the components that `memo` would otherwise pass over. */
export const LanguageContext = createContext<Language>(language);

/**
 * Registers a set of words, which from then on follows the language. Only the language in use is
 * fetched. Await the returned function before drawing anything that reads the words.
 */
export function addCatalogue<Words>(sources: Sources<Words>, use: (words: Words) => void) {
  const load: Loader = async (wanted) => {
    const words = await sources[wanted]();
    return () => use(words.default);
  };
  loaders.push(load);
  return async (): Promise<void> => (await load(language))();
}

export function onLanguageChange(listener: () => void): void {
  loaders.push(() => Promise.resolve(listener));
}

/** Switches every catalogue at once, or none if one of them cannot be fetched. */
export async function setLanguage(wanted: Language): Promise<void> {
  const switches = await Promise.all(loaders.map((load) => load(wanted)));
  language = wanted;
  for (const apply of switches) apply();
}
