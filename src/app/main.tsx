import { createRoot } from 'react-dom/client';
import { App } from './app';
import { restoreLanguage } from './effects/language';
import { startRuntime } from './runtime';

// Not a top-level await: the words' own file imports from this one, and would wait for it for ever.
void restoreLanguage().then(() => {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<App runtime={startRuntime()} />);
});
