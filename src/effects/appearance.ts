import { fromCallback } from 'xstate';
import { navBarMachine } from '../machines/nav-bar.machine';
import { themeMachine } from '../machines/theme.machine';
import { listen } from './listen';
import { readStored, writeStored } from '../storage/device';

/** `public/boot.js` reads this too, before the first paint. */
const THEME = 'theme';
const NAV_BAR_STATE = 'navBarState';

export const theme = themeMachine.provide({
  actors: {
    watchPreference: fromCallback(({ sendBack }) => {
      const system = matchMedia('(prefers-color-scheme: dark)');
      const report = () => {
        const { mode } = readStored(THEME);
        const isDark = mode === 'dark' || (mode !== 'light' && system.matches);
        sendBack({ type: 'preference.read', theme: isDark ? 'dark' : 'light' });
      };
      report();
      system.addEventListener('change', report);
      const stopListening = listen('storage', ({ key }) => key === THEME && report());
      return () => {
        system.removeEventListener('change', report);
        stopListening();
      };
    }),
  },
  actions: {
    apply: (_, mode) => document.documentElement.classList.toggle('dark', mode === 'dark'),
    store: (_, mode) => writeStored(THEME, { mode }),
  },
});

export const navBar = navBarMachine.provide({
  guards: { wasLeftHidden: () => readStored(NAV_BAR_STATE).visible === false },
  actions: { store: (_, state) => writeStored(NAV_BAR_STATE, state) },
});
