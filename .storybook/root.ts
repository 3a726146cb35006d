/** As in the app, the theme and the language are set on the document's root. */

import { languages, setLanguage } from '../src/messages';

// The app fetches these words with their pages. Once imported, they come with `setLanguage`.
import.meta.glob(['../src/messages/admin/*.ts', '../src/messages/study.ts'], { eager: true });

export type Globals = Record<string, unknown>;

const root = document.documentElement;

/** The toolbar does not reach a story in a frame of its own, which follows its docs page instead. */
const docsRoot = frameElement?.closest('.sbdocs')?.ownerDocument.documentElement;

export const isDark = (of = root) => of.classList.contains('dark');

export function watchRoot(onChange: () => void, of = root) {
  const observer = new MutationObserver(onChange);
  observer.observe(of, { attributeFilter: ['class', 'lang'] });
  return () => observer.disconnect();
}

export function applyGlobals({ theme, language }: Globals) {
  root.classList.toggle('dark', docsRoot ? isDark(docsRoot) : theme === 'dark');
  root.lang = docsRoot?.lang ?? String(language);
}

/** Fetches the words of the language that a story insists on, or else the toolbar's. */
export async function loadLanguage(insisted: unknown) {
  const language = (insisted ?? root.lang) === 'ar' ? 'ar' : 'en';
  await setLanguage(language);
  root.lang = language;
  root.dir = languages[language].dir;
}

if (docsRoot) {
  const { lang } = docsRoot;
  watchRoot(() => {
    if (docsRoot.lang === lang) root.classList.toggle('dark', isDark(docsRoot));
    else location.reload();
  }, docsRoot);
}
