import { cleanup, render } from '@testing-library/react';
import { App } from '../../../src/app/app';
import { restoreLanguage } from '../../../src/effects/language';
import { startRuntime, type Runtime } from '../../../src/effects/runtime';
import { salma } from './builders';
import { network } from './network';

let runtime: Runtime | undefined;

export function closeApp() {
  cleanup();
  runtime?.stop();
  runtime = undefined;
}

/** As when the other language's words arrive after the student has left the page with its switch. */
export const toggleLanguage = () => runtime.language.send({ type: 'toggled' });

/** Loads the page afresh. Only what the device has stored carries over. */
export async function reload() {
  closeApp();
  await restoreLanguage();
  runtime = startRuntime();
  render(<App runtime={runtime} />);
  await network.quiet();
}

/** Opens the whole app at a path, as Salma unless told otherwise. `as: null` is nobody. */
export async function openApp(path: string, { as = salma, saved = [] } = {}) {
  closeApp();
  const current = as && ('_id' in as ? as.token : as);
  const users = { version: 1, current, saved: saved.map(({ token }) => token) };
  localStorage.setItem('userState', JSON.stringify(users));
  // Pushing drops any entries that an earlier test left ahead by going back.
  history.pushState(null, '', path);
  await reload();
}
