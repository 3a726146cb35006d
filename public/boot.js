// Runs before the first paint, so that a dark theme never flashes light, and so that the words of
// the language in use travel alongside the app. The app takes over after.
{
  /** @param {string} key */
  const stored = (key) => {
    try {
      return localStorage.getItem(key) ?? '';
    } catch {
      return '';
    }
  };

  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const isDark =
    stored('theme').includes('"dark"') || (prefersDark && !stored('theme').includes('"light"'));
  document.documentElement.classList.toggle('dark', isDark);

  const isArabic = /(^|")ar\b/.test(stored('language') || navigator.language);
  const words = document.currentScript?.dataset[isArabic ? 'ar' : 'en'];
  for (const href of words?.split(' ') ?? []) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
  }
}
