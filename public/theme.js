// Runs before the first paint, so that a dark theme never flashes light. The app takes over after.
{
  let isDark = matchMedia('(prefers-color-scheme: dark)').matches;
  try {
    const stored = localStorage.getItem('theme') ?? '';
    if (stored.includes('"dark"')) isDark = true;
    if (stored.includes('"light"')) isDark = false;
  } catch {
    // Storage is switched off, so the system's choice stands.
  }
  document.documentElement.classList.toggle('dark', isDark);
}
