import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { fetchAhead } from '../pages/course-pages';
import { afterPaint } from '../effects/after-paint';
import { afterEarlyTap, noteEarlyScroll, takeOver } from '../effects/early-screen';
import { restoreLanguage } from '../effects/language';
import { installWhenSignedIn } from './install';
import { startRuntime } from '../effects/runtime';

const RELOAD_AFTER_MS = 3000;

async function start(): Promise<void> {
  try {
    // The early screen is painted first, since starting holds the page for a while.
    await Promise.all([restoreLanguage(), afterPaint()]);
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
  if (!root) return;
  await afterEarlyTap();
  noteEarlyScroll();
  // In one go, so that nothing can be typed between the early form's being read and its removal.
  flushSync(() => createRoot(root).render(<App runtime={runtime} />));
  await takeOver(root);
  await installWhenSignedIn(runtime);
}

// Not a top-level await: the words' own file imports from this one, and would wait for it for ever.
void start();
