import { createRoot } from 'react-dom/client';
import { App } from './app';
import { fetchAhead } from '../pages/course-pages';
import { restoreLanguage } from '../effects/language';
import { installWhenSignedIn } from './install';
import { startRuntime } from '../effects/runtime';

const RELOAD_AFTER_MS = 3000;

async function start(): Promise<void> {
  try {
    await restoreLanguage();
  } catch {
    // Without words there is nothing to say it in, and browsers never fetch a failed module again.
    setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    return;
  }
  const runtime = startRuntime();
  runtime.queryClient.query(runtime.api.configQuery()).catch(() => undefined);
  if (runtime.session.getSnapshot().matches('signedIn'))
    await fetchAhead(runtime, location.pathname);

  const root = document.getElementById('root');
  if (root) createRoot(root).render(<App runtime={runtime} />);
  await installWhenSignedIn(runtime);
}

// Not a top-level await: the words' own file imports from this one, and would wait for it for ever.
void start();
