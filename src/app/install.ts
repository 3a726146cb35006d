import { waitFor } from 'xstate';
import { fetchCodeAhead } from '../pages/course-pages';
import type { Runtime } from '../effects/runtime';

/** Lets the first page have the network to itself. */
const HEAD_START_MS = 1000;

/**
 * Stores the app's files on the device, so that it opens with no network. A new release is fetched
 * in the background and takes over only once every tab has closed, never by reloading one.
 */
export async function installWhenSignedIn(runtime: Runtime): Promise<void> {
  const { session, deviceCache } = runtime;
  await waitFor(session, (snapshot) => snapshot.matches('signedIn'));
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  await fetchCodeAhead();
  // Browsers offer service workers only over HTTPS, and on this machine's own address.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    await navigator.serviceWorker.register('/sw.js').catch(() => undefined);
  }
  await deviceCache.prune();
  await import('../effects/offline/saved-courses').then(
    ({ resumeSaving }) => resumeSaving(runtime),
    () => undefined,
  );
}
