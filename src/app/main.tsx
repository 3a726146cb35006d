import { createRoot } from 'react-dom/client';
import { App } from './app';
import { restoreLanguage } from './effects/language';
import { installWhenSignedIn } from './install';
import { startRuntime } from './runtime';

// Not a top-level await: the words' own file imports from this one, and would wait for it for ever.
void restoreLanguage().then(() => {
  const root = document.getElementById('root');
  const runtime = startRuntime();
  if (root) createRoot(root).render(<App runtime={runtime} />);
  return installWhenSignedIn(runtime);
});
