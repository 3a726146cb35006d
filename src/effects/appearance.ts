import { fromCallback } from 'xstate';
import { navBarMachine } from '../machines/nav-bar.machine';
import { themeMachine } from '../machines/theme.machine';
import { listen } from './listen';
import { writeStored } from '../storage/device';
import {
  isNavBarHidden,
  NAV_BAR_STATE,
  prefersDark,
  systemDarkness,
  THEME,
} from '../storage/preferences';

export const theme = themeMachine.provide({
  actors: {
    watchPreference: fromCallback(({ sendBack }) => {
      const system = systemDarkness();
      const report = () =>
        sendBack({ type: 'preference.read', theme: prefersDark() ? 'dark' : 'light' });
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
  guards: { wasLeftHidden: isNavBarHidden },
  actions: { store: (_, state) => writeStored(NAV_BAR_STATE, state) },
});
