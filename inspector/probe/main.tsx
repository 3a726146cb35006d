import { createRoot } from 'react-dom/client';
import { App } from '../../src/app/app';
import { restoreLanguage } from '../../src/effects/language';
import { startRuntime } from '../../src/effects/runtime';
import type { Command } from '../protocol';
import { faultyFetch, followOfflineFault } from './faulty-fetch';
import { followAddress } from './follow-address';
import { createProbe } from './probe';

function attachProbe() {
  const { inspect, report, reportEffect, obey } = createProbe((news) =>
    parent.postMessage(news, location.origin),
  );
  window.addEventListener('message', ({ source, origin, data }: MessageEvent<Command>) => {
    if (source === parent && origin === location.origin) obey(data);
  });
  window.fetch = faultyFetch(fetch.bind(window), (call) =>
    reportEffect({ type: 'call.ended', call }),
  );
  followOfflineFault();
  // A dialog that knew of its frame would take a click on the inspector as a reason to close.
  Object.defineProperty(window, 'frameElement', { value: null });
  report({ type: 'app.started' });
  followAddress((path) => reportEffect({ type: 'page.opened', path }));
  return inspect;
}

// The app's entry under `npm run inspect`. Outside the inspector's frame, it is the plain app.
const inspect = parent === window ? undefined : attachProbe();
void restoreLanguage().then(() => {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<App runtime={startRuntime({ inspect })} />);
});
